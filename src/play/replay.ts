import { type Command, type Game, play } from '../engine/index.ts';
import { moveList, type RoundRecord } from '../record/format.ts';
import { gameBefore } from '../record/replay.ts';
import { Emitter } from './emitter.ts';
import type { Sitting, Update } from './sitting.ts';

/** A recorded round, played again one step at a time on a game of its own. */
export class Replay implements Sitting {
  readonly kind = 'replay';
  readonly updates = new Emitter<Update>();
  readonly round: RoundRecord;
  readonly commands: Command[];
  private readonly games: Game[];

  constructor(round: RoundRecord) {
    this.round = round;
    this.commands = [{ move: 'deal', bet: round.bet }, ...moveList(round.moves).map((move) => ({ move }))];
    this.games = [gameBefore(round)];
  }

  get game(): Game {
    return this.games.at(-1)!;
  }

  get stepsTaken(): number {
    return this.games.length - 1;
  }

  forward(): void {
    const command = this.commands[this.stepsTaken];
    if (!command) return;
    const { game, events } = play(this.game, command);
    this.games.push(game);
    this.updates.emit({ game, events: events.filter((event) => event.type !== 'runLost') });
  }

  back(): void {
    if (this.stepsTaken === 0) return;
    this.games.pop();
    this.updates.emit({ game: this.game, events: [] });
  }
}
