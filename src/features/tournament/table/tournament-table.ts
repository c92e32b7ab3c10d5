import { batch, computed, signal } from '@preact/signals';
import type { Coaching } from '../../../coach/coaching.ts';
import type { Hint } from '../../../coach/hint.ts';
import { type Command, type Game, inRound, type TableView, viewFor } from '../../../core/engine/index.ts';
import { orderOf, placesOf, playerToAct } from '../../../core/tournament/standings.ts';
import { Bets } from '../../../model/bets.ts';
import { OPENING_BETS } from '../../../model/progress.ts';
import { MIDDLE_SEAT } from '../../../model/records.ts';
import type {
  Action,
  Activity,
  Banner,
  Controls,
  Shown,
  Shows,
  Status,
  Told,
} from '../../../table/activity.ts';
import type { Topics } from '../../../table/remarks/occasions.ts';
import type { Services } from '../../../table/services.ts';
import { type Message, msg } from '../../../text/message.ts';
import { challengeIntro } from '../challenge/banner.ts';
import { challengeStatus } from '../challenge/status.ts';
import { stageIntro } from '../crown/stages.ts';
import { tournamentHint } from '../hint/hint.ts';
import { type Player, playersOf } from '../players.ts';
import { spokenEnding } from '../results/outcome.ts';
import { peoplesRoundReport } from '../results/reports.ts';
import { waysOn } from '../results/ways-on.ts';
import type { TournamentRecord } from '../schema.ts';
import { RECORDS } from '../stored.ts';
import { betLines, type Circumstances, describeStandings, tournamentBanner } from './banner.ts';
import type { Decision } from './felt/room-felt.tsx';
import { outlookFor } from './outlook.ts';
import { readingTime } from './reading-time.ts';
import { ownPlace } from './record.ts';
import { SettledWords } from './settled.ts';
import { ShownRoom } from './shown-room.tsx';
import { outlookWords, showdownTitle, showdownWords } from './stake-words.ts';
import { stakeAt } from './stakes.ts';
import { type RoomSeats, seatsAt } from './standings.ts';
import { RivalTopics } from './topics.ts';
import type { State, TournamentGame } from './tournament-game.ts';

const ONE_SPOT = { company: [], own: [MIDDLE_SEAT], mostOwn: 1 };

const choice = (name: string, actions: Action[]): Controls => ({
  type: 'choice',
  name,
  actions,
});

/** A tournament or a challenge, as the table shows it. */
export class TournamentTable implements Activity {
  readonly updates: Activity['updates'];
  readonly aids = ['chart', 'coach', 'count'] as const;
  readonly shows: Shows & Required<Pick<Shows, 'room'>>;
  readonly report: Activity['report'];
  readonly saved: Activity['saved'];
  readonly wayBack = { run: (): Promise<void> => this.services.navigation.open('tournaments') };
  private readonly services: Services;
  private readonly topics: RivalTopics;
  protected readonly played: TournamentGame;
  private readonly rounds: number;
  private readonly playAgain: () => Promise<Activity>;
  private readonly bets = new Bets(OPENING_BETS, () => ONE_SPOT);
  /** The last round's result has its moment before the card covers it. */
  private readonly cardWaits = signal(false);
  /** The state in which the player is being asked whether to give up. */
  private readonly givingUp = signal<State | null>(null);
  private readonly coaching = signal<{ game: Game; says: Coaching | null } | null>(null);
  /** Of the bet as it is set now. */
  private readonly outlook = computed(() => {
    const { tournament, game, record } = this.played.state.value;
    const player = playerToAct(tournament)!;
    return game.round || record
      ? null
      : outlookFor(tournament, player, this.bets.total(viewFor(game, player)));
  });
  private readonly spokenOutlook = new SettledWords();

  constructor(services: Services, played: TournamentGame, playAgain: () => Promise<Activity>) {
    this.services = services;
    this.played = played;
    this.topics = new RivalTopics(services.store);
    const saved = played.state.peek().save.state!;
    this.updates = this.played.updates;
    this.rounds = saved.format.rounds;
    this.playAgain = playAgain;
    this.report = (told) => peoplesRoundReport(told, saved.people);
    this.saved = { kind: 'tournament', key: played.key };
    this.shows = {
      bets: true,
      betsBy: 'slider',
      room: new ShownRoom(saved, (shown) => this.decisionAt(shown)),
    };
    this.updates.on(
      (update) => (this.cardWaits.value = update.type === 'played' && update.events.length > 0),
    );
  }

  get game(): Game {
    return this.played.state.peek().game;
  }

  get player(): number | undefined {
    return playerToAct(this.played.state.peek().tournament) ?? undefined;
  }

  private get players(): Player[] {
    const { tournament, save } = this.played.state.value;
    return playersOf({ ...tournament, own: save.state!.own });
  }

  enter(): () => void {
    const stops = [this.played.follow(), this.spokenOutlook.follow(() => this.outlookWords())];
    return () => stops.forEach((stop) => stop());
  }

  status({ view }: Shown): Status {
    const { tournament, save, index, record } = this.played.state.value;
    const round = { index, of: this.rounds };
    if (this.services.store.status.value !== 'saved')
      return { round, line: msg('storage.notSaved'), isFlagged: true };
    return save.state!.toBeat
      ? { round, line: challengeStatus(tournament, index + Number(view.phase === 'over'), record) }
      : { round, line: this.stageLine(record !== null && view.phase === 'over') };
  }

  controls(shown: Shown): Controls {
    const { view } = shown;
    const state = this.played.state.value;
    const hint = (): Promise<Hint> =>
      tournamentHint(this.services.analyst, state.tournament, state.save.state!.own);
    if (shown.underWay === 'showdown') return choice('none', []);
    if (view.phase === 'over' || (state.record && !this.cardWaits.value))
      return this.afterRound(state, shown);
    if (view.phase !== 'empty') return { type: 'moves', play: (move) => this.play(state, { move }), hint };
    if (this.givingUp.value === state)
      return choice('give-up', [
        { label: msg('tournament.giveUpNow'), run: () => this.played.giveUp(state), isFinal: true },
        { label: msg('tournament.playOn'), run: () => void (this.givingUp.value = null), isMain: true },
      ]);
    const giveUp = { label: msg('tournament.giveUp'), run: () => void (this.givingUp.value = state) };
    const extras = placesOf(state.tournament)[view.player]! > 2 ? [giveUp] : [];
    const deal = (): Promise<void> => this.play(state, { move: 'deal', bet: this.bets.total(view) });
    return { type: 'betting', bets: this.bets, deal, hint, extras, isFinal: !this.bets.canUndo };
  }

  banner(shown: Shown): Banner | null {
    const state = this.played.state.value;
    const { record } = state;
    const question = { text: [msg('tournament.giveUpAsk')] };
    if (this.givingUp.value === state) return { look: 'warning', ...question, spoken: question };
    if (this.panel()) return { look: 'prompt', text: [], spoken: spokenEnding(record!) };
    const { showdown, outlook } = this.decisionAt(shown);
    if (showdown) {
      const spoken = { title: showdownTitle(showdown), text: showdownWords(showdown, this.players) };
      return { look: 'prompt', text: [], spoken };
    }
    const banner = tournamentBanner(shown, this.circumstancesAt(shown));
    const said = outlook && this.spokenOutlook.said.value;
    if (!banner?.spoken || !said) return banner;
    const { title, text = [] } = said.isFirst ? banner.spoken : {};
    return { ...banner, spoken: { title, text: [...text, ...said.text] } };
  }

  panel(): { type: string; record?: TournamentRecord } | null {
    const { record } = this.played.state.value;
    return record && !this.cardWaits.value ? { type: 'tournamentEnd', record } : null;
  }

  seatsAt(view: TableView): RoomSeats {
    const { tournament, index } = this.played.state.value;
    // Cards are of the latest round, though its sweeping has begun, or of a game that another tab has just replaced.
    const shown = view.phase === 'empty' ? index : Math.max(0, tournament.rounds.length - 1);
    const bets =
      view.phase === 'empty' ? this.bets.shown(view) : { piles: new Map(), selected: MIDDLE_SEAT, rings: [] };
    return { ...seatsAt(tournament, this.players, shown, view), bets };
  }

  describe(shown: Shown): Message[][] {
    const outlook = this.decisionAt(shown).outlook ? [this.outlookWords()!] : [];
    return [...describeStandings(this.circumstancesAt(shown), shown.view), ...outlook];
  }

  topicsAt(shown: Shown): Topics {
    return this.topics.at(this.played.state.value, shown);
  }

  narrate({ event, view }: Told): Message[] {
    if (event.type !== 'roundStarted') return [];
    const later = event.spots.slice(event.spots.findIndex(({ player }) => player === view.player) + 1);
    return betLines(
      this.seatsAt(view).standings.filter(({ player }) => later.some((spot) => spot.player === player)),
    );
  }

  /** The chart, opened between rounds, answers nothing. */
  async noteHelp(game: Game, aid: 'hint' | 'chart'): Promise<void> {
    if (aid === 'hint' || inRound(game)) await this.played.markHelped(game);
  }

  private circumstancesAt({ view, game }: Shown): Circumstances {
    const [{ tournament, index, record, save }, coaching] = [this.played.state.value, this.coaching.value];
    const { toBeat, format, crown } = save.state!;
    // Words about the last round give way once the player turns to the next bet.
    const isOutdated = view.phase === 'empty' && this.bets.canUndo;
    return {
      index,
      format,
      seats: this.seatsAt(view),
      laterBettors: orderOf(tournament, index).toReversed().indexOf(view.player),
      isFirstEver: !crown && this.services.store.list(RECORDS).length.value === 0,
      challenge: crown ? stageIntro(crown) : toBeat && challengeIntro(toBeat, format),
      place: record && ownPlace(record),
      coaching: coaching?.game === game && !isOutdated ? coaching.says : null,
    };
  }

  private decisionAt({ view, moving, underWay }: Shown): Decision {
    return {
      outlook: view.phase === 'empty' && !moving && !this.panel() ? this.outlook.value : null,
      showdown: underWay === 'showdown' ? this.played.state.value.showdown : null,
    };
  }

  private outlookWords(): Message[] | null {
    const outlook = this.outlook.value;
    return outlook && outlookWords(outlook, this.players);
  }

  /** The next cut, or the duel. With neither to come, the room. */
  protected stageLine(isOver: boolean): Message {
    const { tournament, index } = this.played.state.value;
    const { kind, round, isNow, isDuel } = stakeAt(tournament, index);
    if (isOver || (kind === 'end' && !isDuel)) return this.shows.room.name;
    return isDuel ? msg('tournament.duel') : msg(isNow ? 'cut.statusNow' : 'cut.status', { round });
  }

  private afterRound(state: State, shown: Shown): Controls {
    const { record } = state;
    if (record && !this.cardWaits.value) return waysOn(this.services, record, this.playAgain);
    // The ending says the last banner's words again.
    const ms = readingTime(
      record ? { text: [] } : this.banner(shown)!,
      this.services.store.settings.current.value.largePrint,
    );
    const goOn = (): void =>
      record ? void (this.cardWaits.value = false) : this.nextRound(state, shown.view.player);
    return { type: 'pause', ms, goOn };
  }

  private nextRound(seen: State, player: number): void {
    const { tournament, game } = seen;
    if (seen !== this.played.state.peek() || !game.round) return;
    const { bet } = tournament.rounds.at(-1)!.spots.find((spot) => spot.player === player)!;
    this.bets.offer([{ seat: MIDDLE_SEAT, bet }]);
    const coaching = this.coaching.peek();
    batch(() => {
      this.played.nextRound();
      if (coaching?.game === game) this.coaching.value = { ...coaching, game: this.game };
    });
  }

  private async play(seen: State, command: Command): Promise<void> {
    const judgement = await this.played.play(seen, command);
    if (judgement) this.coaching.value = { game: this.game, says: judgement.coaching };
  }
}
