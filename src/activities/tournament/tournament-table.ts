import { batch, effect, type Signal, signal, untracked } from '@preact/signals';
import { type Coaching, coachingFor } from '../../coach/coaching.ts';
import type { Hint } from '../../coach/hint.ts';
import { judgeInTournament, tournamentHint } from '../../coach/tournament/hint.ts';
import type { GameReport } from '../../embed/protocol.ts';
import { Emitter } from '../../emitter.ts';
import {
  type Command,
  type Game,
  type GameEvent,
  inRound,
  type RoundMove,
  type TableView,
} from '../../engine/index.ts';
import { MIDDLE_SEAT } from '../../storage/format.ts';
import { OPENING_BETS } from '../../storage/progress.ts';
import {
  type SavedTournament,
  savedTournament,
  type TournamentRecord,
} from '../../storage/tournament-format.ts';
import { type Message, msg } from '../../text/message.ts';
import { playing } from '../../tournament/play.ts';
import { ROOMS, ROUNDS } from '../../tournament/rooms.ts';
import { isOver, orderOf, placesOf } from '../../tournament/standings.ts';
import type { Tournament, TournamentEvent } from '../../tournament/types.ts';
import type {
  Action,
  Activity,
  Banner,
  Companion,
  Controls,
  Panel,
  Room,
  Services,
  Shown,
  Staging,
  Status,
  Told,
  Update,
} from '../activity.ts';
import { roundReport } from '../reports.ts';
import { Bets, type BetsShown } from '../run/bets.ts';
import { betLines, endingTitle, playerLine, roundLine, tournamentBanner } from './banner.ts';
import { endingControls } from './ending.ts';
import { recordOf } from './record.ts';
import { restored, saveStep, type Step, withDecision, withGame } from './saving.ts';
import { companyAmong, roomOf, standingsAt } from './standings.ts';

const ONE_SPOT = { company: [], own: [MIDDLE_SEAT], mostOwn: 1 };

const isOfTheEngine = (event: TournamentEvent): event is Extract<TournamentEvent, GameEvent> =>
  event.type !== 'betPlaced' && event.type !== 'tournamentEnded';

/** What is at the table. The rivals' next bets are made with a round's end, but shown only when the player moves on. */
interface State {
  tournament: Tournament;
  revision: string;
  /** Of the round on show, and the game as it is shown: without a round, once the last one has been swept away. */
  index: number;
  game: Game;
  /** Once it is over. */
  record: TournamentRecord | null;
}

function stateOf(saved: SavedTournament, tournament: Tournament): State {
  const index = Math.max(0, tournament.rounds.length - 1);
  return {
    tournament,
    revision: saved.revision,
    index,
    game: tournament.game,
    record: saved.end && recordOf(saved),
  };
}

/** A tournament or a challenge. As in the run, each step is saved and only then is told. */
export class TournamentTable implements Activity {
  readonly updates = new Emitter<Update>();
  readonly shows = { bets: true, livePlay: false, fingerprint: true };
  readonly room: Room;
  readonly resumesAs: string;
  private readonly services: Services;
  private readonly key: string;
  private readonly toBeat: SavedTournament['toBeat'];
  private readonly playAgain: () => Promise<Activity>;
  private readonly state: Signal<State>;
  private readonly bets = new Bets(OPENING_BETS, () => ONE_SPOT);
  /** What lies over a finished round. */
  private readonly over = signal<'card' | 'giveUp' | null>(null);
  private readonly coaching = signal<{ game: Game; says: Coaching | null } | null>(null);
  private readonly isSaving = signal(false);
  leave = (): void => {};

  constructor(services: Services, key: string, saved: SavedTournament, playAgain: () => Promise<Activity>) {
    this.services = services;
    this.key = key;
    this.toBeat = saved.toBeat;
    this.playAgain = playAgain;
    this.resumesAs = `tournament ${key}`;
    this.state = signal(stateOf(saved, restored(saved)!));
    this.over.value = saved.end && 'card';
    this.room = roomOf(saved.room, (view) => {
      const { tournament, index } = this.state.value;
      return standingsAt(tournament, ROOMS[saved.room]!.rivals, index, view);
    });
  }

  get game(): Game {
    return this.state.peek().game;
  }

  enter(): void {
    this.leave = effect(() => {
      const saved = savedTournament(this.services.store.tournaments.current.value, this.key);
      if (!this.isSaving.value && saved?.revision !== this.state.peek().revision)
        untracked(() => this.takeUp(saved));
    });
  }

  status(): Status {
    const { index } = this.state.value;
    const isSaved = this.services.store.status.value === 'saved';
    const line = this.toBeat ? msg('challenge.status', this.toBeat) : this.room.name;
    return {
      round: { index, of: ROUNDS },
      line: isSaved ? line : msg('storage.notSaved'),
      isFlagged: !isSaved || this.toBeat !== null,
    };
  }

  controls({ view }: Shown): Controls {
    const state = this.state.value;
    const hint = (): Promise<Hint> => this.hint(state);
    if (view.phase === 'empty') {
      const deal = (): Promise<void> => this.play(state, { move: 'deal', bet: this.bets.total(view) });
      return { type: 'betting', bets: this.bets, deal, hint, extras: [] };
    }
    if (view.phase !== 'over') return { type: 'moves', play: (move) => this.play(state, { move }), hint };

    const show = (over: 'card' | 'giveUp' | null) => (): void => void (this.over.value = over);
    const choice = (name: string, actions: Action[], extras?: Action[]): Controls => ({
      type: 'choice',
      name,
      actions,
      extras,
    });
    if (state.record && this.over.value === 'card')
      return endingControls(this.services, state.record, this.playAgain);
    if (state.record)
      return choice('places', [{ label: msg('tournament.seePlaces'), run: show('card'), isMain: true }]);
    if (this.over.value === 'giveUp')
      return choice('give-up', [
        { label: msg('tournament.giveUpNow'), run: () => this.giveUp(state) },
        { label: msg('tournament.playOn'), run: show(null), isMain: true },
      ]);
    const next =
      state.index + 2 === ROUNDS
        ? 'tournament.lastRound'
        : state.index + 2 > ROUNDS
          ? 'tournament.extraRound'
          : 'tournament.nextRound';
    return choice(
      'next-round',
      [{ label: msg(next), run: () => this.nextRound(), isMain: true }],
      placesOf(state.tournament)[0]! > 2 ? [{ label: msg('tournament.giveUp'), run: show('giveUp') }] : [],
    );
  }

  banner(shown: Shown): Banner | null {
    const [{ tournament, index, record }, over, coaching] = [
      this.state.value,
      this.over.value,
      this.coaching.value,
    ];
    if (over === 'giveUp')
      return {
        look: 'warning',
        text: [msg('tournament.giveUpAsk')],
        spoken: { text: [msg('tournament.giveUpAsk')] },
      };
    if (over === 'card')
      return { look: 'prompt', text: [], spoken: { title: endingTitle(record!.places[0]!) } };
    const order = orderOf(tournament, index);
    const circumstances = {
      index,
      standings: this.room.standingsAt(shown.view),
      isFirstEver: this.services.store.tournaments.current.value.finished === 0,
      toBeat: this.toBeat,
      place: record?.places[0] ?? null,
      coaching: coaching?.game === shown.game ? coaching.says : null,
    };
    return tournamentBanner(shown, circumstances, order.length - 1 - order.indexOf(0));
  }

  panel(): Panel | null {
    return this.over.value === 'card' ? { type: 'tournamentEnd', record: this.state.value.record! } : null;
  }

  betsAt(view: TableView): BetsShown {
    return view.phase === 'empty'
      ? this.bets.shown(view)
      : { piles: new Map(), selected: MIDDLE_SEAT, rings: [] };
  }

  companyAt(view: TableView): Companion[] {
    return companyAmong(this.room.standingsAt(view));
  }

  describe({ view }: Shown): Message[][] {
    const title = msg('asSentence', { words: roundLine(this.state.value.index) });
    return [
      [title],
      ...this.room
        .standingsAt(view)
        .sort((a, b) => a.place - b.place)
        .map(playerLine),
    ];
  }

  narrate({ event, view }: Told): Message[] {
    if (event.type !== 'roundStarted') return [];
    const later = event.spots.slice(event.spots.findIndex(({ player }) => player === 0) + 1);
    return betLines(
      this.room.standingsAt(view).filter(({ player }) => later.some((spot) => spot.player === player)),
    );
  }

  report({ event }: Told): GameReport | null {
    return roundReport(event);
  }

  /** The chart, opened between rounds, answers nothing. */
  async noteHelp(game: Game): Promise<void> {
    if (inRound(game)) await this.markHelped(game);
  }

  private async hint({ tournament, game }: State): Promise<Hint> {
    const [hint] = await Promise.all([
      tournamentHint(this.services.analyst, tournament),
      this.markHelped(game),
    ]);
    return hint;
  }

  private async markHelped(game: Game): Promise<void> {
    const { revision, index } = this.state.peek();
    if (game !== this.game) return;
    await this.services.store.tournaments.update((all) => {
      const saved = savedTournament(all, this.key);
      if (saved?.revision !== revision) return all;
      const marked = inRound(game) ? withDecision(saved, index, { isHelped: true }) : saved;
      return withGame(all, this.key, { ...marked, wasHelped: true });
    });
  }

  private nextRound(): void {
    const { tournament, game: before, ...rest } = this.state.peek();
    const [game, index] = [{ ...before, round: null }, tournament.rounds.length];
    const { bet } = tournament.rounds.at(-1)!.spots.find(({ player }) => player === 0)!;
    const bettors = [...tournament.bets.map(({ player }) => player), 0];
    batch(() => {
      this.bets.offer([{ seat: MIDDLE_SEAT, bet }]);
      this.state.value = { ...rest, tournament, game, index };
      this.updates.emit({
        type: 'played',
        before,
        game,
        events: [],
        bettors,
        isDecisive: index >= ROUNDS - 1,
      });
    });
  }

  private async play(seen: State, command: Command): Promise<void> {
    const { analyst, store } = this.services;
    const move = command.move as RoundMove;
    const verdict =
      command.move === 'deal' ? undefined : await judgeInTournament(analyst, seen.tournament, move);
    const { tournament, events } = await analyst.finish(playing(seen.tournament, command));
    const all = events.filter(isOfTheEngine);
    const laterBets = events.slice(1, events.indexOf(all[0]!));
    await this.save(
      seen,
      { tournament, verdict, end: isOver(tournament) ? 'played' : undefined },
      (state) => {
        if (verdict && store.settings.current.peek().coach)
          this.coaching.value = { game: state.game, says: coachingFor(seen.game, move, verdict) };
        return {
          events: all,
          bettors: verdict
            ? undefined
            : laterBets.flatMap((event) => (event.type === 'betPlaced' ? [event.player] : [])),
          isDecisive: seen.index >= ROUNDS - 1,
        };
      },
    );
  }

  private giveUp(seen: State): Promise<void> {
    return this.save(seen, { tournament: seen.tournament, end: 'gaveUp' }, () => {
      this.over.value = 'card';
      return { events: [] };
    });
  }

  /** Does nothing unless the table is still as `seen`. `telling` gives what the table is to retell. */
  private async save(
    seen: State,
    step: Step,
    telling: (state: State) => Staging & { events: GameEvent[] },
  ): Promise<void> {
    if (seen !== this.state.peek()) return;
    const { store } = this.services;
    this.isSaving.value = true;
    const revision = await saveStep(store, this.key, seen.revision, step);
    batch(() => {
      this.isSaving.value = false;
      if (!revision) return;
      const state = stateOf(savedTournament(store.tournaments.current.peek(), this.key)!, step.tournament);
      this.state.value = state;
      const [room, place] = [step.tournament.room, state.record?.places[0]];
      const ending = place === undefined ? undefined : ({ type: 'tournamentEnded', room, place } as const);
      this.updates.emit({ type: 'played', before: seen.game, game: state.game, ending, ...telling(state) });
    });
  }

  /** Another tab has moved on, or the stored game has been replaced. */
  private takeUp(saved: SavedTournament | undefined): void {
    const tournament = saved && restored(saved);
    if (!tournament) return void this.services.navigation.showRooms();
    batch(() => {
      this.state.value = stateOf(saved, tournament);
      this.over.value = saved.end && 'card';
      this.updates.emit({
        type: 'jumped',
        game: this.game,
        notice: saved.end ? undefined : msg('storage.caughtUp'),
      });
    });
  }
}
