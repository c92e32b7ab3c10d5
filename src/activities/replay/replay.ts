import { Emitter } from '../../emitter.ts';
import { type Game, type GameEvent, type Move, spotInPlay, type TableView } from '../../engine/index.ts';
import { tableName } from '../../links/table-code.ts';
import type { RoundRecord } from '../../storage/format.ts';
import { replayRound } from '../../storage/replay.ts';
import { msg } from '../../text/message.ts';
import { moveName } from '../../text/names.ts';
import type {
  Action,
  Activity,
  Banner,
  Companion,
  Controls,
  Room,
  Services,
  Shown,
  Status,
  Update,
} from '../activity.ts';
import { insuranceLost, insuranceOffer, prompt, resultBanner } from '../banners.ts';
import { figureOf } from '../run/company.ts';
import { companyAmong } from '../tournament/standings.ts';

interface Step {
  move: Move;
  before: Game;
  game: Game;
  events: GameEvent[];
}

/** A replay's shoe and purse are not the real ones. */
const NOT_OF_THE_ROUND: GameEvent['type'][] = ['runLost', 'cutCardReached', 'shoeShuffled'];

/** For a round that is not the run's. */
export interface ReplaySetup {
  /** Takes the player back from the replay. */
  leave?: () => void;
  room?: Room;
}

/** A recorded round, played again one step at a time on a game of its own. */
export class Replay implements Activity {
  readonly updates = new Emitter<Update>();
  readonly shows = { bets: true, livePlay: false };
  readonly exit: Action;
  readonly room: Room | undefined;
  game: Game;
  private readonly round: RoundRecord;
  /** The game before each step, and then after the last. */
  private readonly games: Game[];
  private readonly steps: Step[] = [];

  constructor({ navigation }: Services, round: RoundRecord, { leave, room }: ReplaySetup = {}) {
    this.room = room;
    const from = navigation.place.peek();
    this.round = round;
    this.exit = { label: msg('replay.leave'), run: leave ?? (() => navigation.show(from)) };
    for (const { before, command, game, events: all } of replayRound(round)) {
      const events = all.filter(({ type }) => !NOT_OF_THE_ROUND.includes(type));
      const last = this.steps.at(-1);
      // The computer players' moves follow the player's by themselves, as they did at the table.
      if (last && spotInPlay(before.round!).player !== 0)
        Object.assign(last, { game, events: [...last.events, ...events] });
      else this.steps.push({ move: command.move, before, game, events });
    }
    this.games = [(this.game = this.steps[0]!.before), ...this.steps.map(({ game }) => game)];
  }

  companyAt(view: TableView): Companion[] {
    if (this.room) return companyAmong(this.room.standingsAt(view));
    return this.round.spots
      .filter(({ player }) => player !== 0)
      .map(({ player, seat }) => ({
        player,
        seat,
        figure: figureOf(this.round.run, player),
        chips: view.purses[player]!,
      }));
  }

  status({ game }: Shown): Status {
    return {
      score: {
        title: msg('school.count', { number: this.games.indexOf(game), size: this.steps.length }),
        detail: msg('replay.title'),
      },
      line: msg('replay.status', { number: this.round.number, table: tableName(game.rules) }),
    };
  }

  controls({ game }: Shown): Controls {
    const taken = this.games.indexOf(game);
    const next = this.steps[taken];
    const back: Action = {
      label: msg('replay.previous'),
      run: () => this.show({ type: 'jumped', game: this.games[taken - 1]! }),
      isUnavailable: taken === 0,
    };
    const forward: Action = next
      ? {
          label: msg('replay.next', { move: moveName(next.move) }),
          run: () => this.show({ type: 'played', ...next }),
        }
      : { ...this.exit, label: msg('replay.done') };
    return { type: 'choice', name: 'replay', actions: [back, { ...forward, isMain: true }] };
  }

  banner({ view, moving }: Shown): Banner | null {
    if (view.phase === 'over') return resultBanner(view);
    if (moving) return null;
    if (view.phase === 'empty') return prompt(msg('replay.intro'));
    if (view.phase === 'insurance') return insuranceOffer(view);
    const lost = insuranceLost(view);
    return lost && prompt(lost);
  }

  private show(update: Update): void {
    this.game = update.game;
    this.updates.emit(update);
  }
}
