import { signal } from '@preact/signals';
import { type Coaching, coachingFor } from '../../coach/coaching.ts';
import type { Hint } from '../../coach/hint.ts';
import { tournamentHint } from '../../coach/tournament/hint.ts';
import type { GameReport } from '../../embed/protocol.ts';
import { type Game, inRound, type RoundMove, type TableView } from '../../engine/index.ts';
import { MIDDLE_SEAT } from '../../storage/format.ts';
import { OPENING_BETS } from '../../storage/progress.ts';
import type { SavedTournament } from '../../storage/tournament-format.ts';
import { type Message, msg } from '../../text/message.ts';
import { roomNumber, ROOMS, ROUNDS } from '../../tournament/rooms.ts';
import { orderOf, placesOf } from '../../tournament/standings.ts';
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
  Status,
  Told,
} from '../activity.ts';
import { roundReport } from '../reports.ts';
import { Bets, type BetsShown } from '../run/bets.ts';
import { betLines, describeStandings, endingTitle, tournamentBanner } from './banner.ts';
import { endingControls } from './ending.ts';
import { companyAmong, roomOf, standingsAt } from './standings.ts';
import { type State, TournamentGame } from './tournament-game.ts';

const ONE_SPOT = { company: [], own: [MIDDLE_SEAT], mostOwn: 1 };

const choice = (name: string, actions: Action[], extras?: Action[]): Controls => ({
  type: 'choice',
  name,
  actions,
  extras,
});

/** A tournament or a challenge, as the table shows it. */
export class TournamentTable implements Activity {
  readonly updates: Activity['updates'];
  readonly shows = { bets: true, livePlay: false, fingerprint: true };
  readonly room: Room;
  readonly resumesAs: string;
  private readonly services: Services;
  private readonly played: TournamentGame;
  private readonly toBeat: SavedTournament['toBeat'];
  private readonly playAgain: () => Promise<Activity>;
  private readonly bets = new Bets(OPENING_BETS, () => ONE_SPOT);
  /** The last round's result has its moment before the card covers it. */
  private readonly cardWaits = signal(false);
  /** The state in which the player is being asked whether to give up. */
  private readonly givingUp = signal<State | null>(null);
  private readonly coaching = signal<{ game: Game; says: Coaching | null } | null>(null);
  leave = (): void => {};

  constructor(services: Services, key: string, save: State['save'], playAgain: () => Promise<Activity>) {
    this.services = services;
    this.played = new TournamentGame(services, key, save);
    const saved = save.state!;
    this.updates = this.played.updates;
    this.toBeat = saved.toBeat;
    this.playAgain = playAgain;
    this.resumesAs = `tournament ${key}`;
    this.room = roomOf(saved.room, (view) => {
      const { tournament, index } = this.played.state.value;
      return standingsAt(tournament, ROOMS[roomNumber(saved.room)]!.rivals, index, view);
    });
    this.updates.on(
      (update) => (this.cardWaits.value = update.type === 'played' && update.events.length > 0),
    );
  }

  get game(): Game {
    return this.played.state.peek().game;
  }

  enter(): void {
    this.leave = this.played.follow();
  }

  status(): Status {
    const round = { index: this.played.state.value.index, of: ROUNDS };
    if (this.services.store.status.value !== 'saved')
      return { round, line: msg('storage.notSaved'), isFlagged: true };
    return this.toBeat
      ? { round, line: msg('challenge.status', this.toBeat), isFlagged: true }
      : { round, line: this.room.name };
  }

  controls({ view }: Shown): Controls {
    const state = this.played.state.value;
    const hint = (): Promise<Hint> => tournamentHint(this.services.analyst, state.tournament);
    if (view.phase === 'over') return this.afterRound(state);
    if (view.phase !== 'empty') return { type: 'moves', play: (move) => this.move(state, move), hint };
    const deal = async (): Promise<void> => {
      await this.played.play(state, { move: 'deal', bet: this.bets.total(view) });
    };
    return { type: 'betting', bets: this.bets, deal, hint, extras: [] };
  }

  banner(shown: Shown): Banner | null {
    const [state, coaching] = [this.played.state.value, this.coaching.value];
    const { tournament, index, record } = state;
    const question = { text: [msg('tournament.giveUpAsk')] };
    if (this.givingUp.value === state) return { look: 'warning', ...question, spoken: question };
    if (this.panel()) return { look: 'prompt', text: [], spoken: { title: endingTitle(record!.places[0]!) } };
    return tournamentBanner(shown, {
      index,
      standings: this.room.standingsAt(shown.view),
      laterBettors: orderOf(tournament, index).toReversed().indexOf(0),
      isFirstEver: this.services.store.tournamentRecords.length.value === 0,
      toBeat: this.toBeat,
      place: record?.places[0] ?? null,
      coaching: coaching?.game === shown.game ? coaching.says : null,
    });
  }

  panel(): Panel | null {
    const { record } = this.played.state.value;
    return record && !this.cardWaits.value ? { type: 'tournamentEnd', record } : null;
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
    return describeStandings(this.played.state.value.index, this.room.standingsAt(view));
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
  async noteHelp(game: Game, aid: 'hint' | 'chart'): Promise<void> {
    if (aid === 'hint' || inRound(game)) await this.played.markHelped(game);
  }

  setAside(): void {
    this.played.setAside();
  }

  private afterRound(state: State): Controls {
    const { record, index, tournament } = state;
    if (record && !this.cardWaits.value) return endingControls(this.services, record, this.playAgain);
    if (record)
      return choice('places', [
        { label: msg('tournament.seePlaces'), run: () => void (this.cardWaits.value = false), isMain: true },
      ]);
    if (this.givingUp.value === state)
      return choice('give-up', [
        { label: msg('tournament.giveUpNow'), run: () => this.played.giveUp(state), isFinal: true },
        { label: msg('tournament.playOn'), run: () => void (this.givingUp.value = null), isMain: true },
      ]);
    const roundsLeft = ROUNDS - 1 - index;
    const label = msg(
      roundsLeft > 1
        ? 'tournament.nextRound'
        : roundsLeft === 1
          ? 'tournament.lastRound'
          : 'tournament.extraRound',
    );
    const giveUp = { label: msg('tournament.giveUp'), run: () => void (this.givingUp.value = state) };
    return choice(
      'next-round',
      [{ label, run: () => this.nextRound(state), isMain: true }],
      placesOf(tournament)[0]! > 2 ? [giveUp] : [],
    );
  }

  private nextRound({ tournament }: State): void {
    const { bet } = tournament.rounds.at(-1)!.spots.find(({ player }) => player === 0)!;
    this.bets.offer([{ seat: MIDDLE_SEAT, bet }]);
    this.played.nextRound();
  }

  private async move(seen: State, move: RoundMove): Promise<void> {
    const verdict = await this.played.play(seen, { move });
    if (verdict && this.services.store.settings.current.peek().coach)
      this.coaching.value = { game: this.game, says: coachingFor(seen.game, move, verdict) };
  }
}
