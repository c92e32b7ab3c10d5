import { Emitter } from '../../emitter.ts';
import { type Command, type Game, play } from '../../engine/index.ts';
import { tableName } from '../../links/table-code.ts';
import type { RoundRecord } from '../../storage/format.ts';
import { dealOf, gameBefore, replayRound } from '../../storage/replay.ts';
import { msg } from '../../text/message.ts';
import { moveName } from '../../text/names.ts';
import type { Action, Activity, Banner, Controls, Services, Shown, Status, Update } from '../activity.ts';
import { insuranceLost, insuranceOffer, prompt, resultBanner } from '../banners.ts';

interface Step {
  command: Command;
  update: Update;
}

/** A recorded round, played again one step at a time on a game of its own. */
export class Replay implements Activity {
  readonly updates = new Emitter<Update>();
  readonly shows = { bets: true, livePlay: false };
  readonly exit: Action;
  game: Game;
  private readonly number: number;
  /** The game before each step, and then after the last. */
  private readonly games: Game[];
  private readonly steps: Step[];

  constructor({ navigation }: Services, round: RoundRecord) {
    const deal = dealOf(round);
    const moves = replayRound(deal).decisions.map(({ move }) => ({ move }));
    this.number = round.number;
    this.exit = { label: msg('replay.leave'), run: () => navigation.showRecord('rounds') };
    this.games = [(this.game = gameBefore(deal))];
    this.steps = [{ move: 'deal', bet: deal.bet } as const, ...moves].map((command): Step => {
      const { game, events } = play(this.games.at(-1)!, command);
      this.games.push(game);
      return {
        command,
        update: { type: 'played', game, events: events.filter(({ type }) => type !== 'runLost') },
      };
    });
  }

  status({ game }: Shown): Status {
    return {
      score: {
        title: msg('record.round', { number: this.number }),
        detail: msg('replay.step', { step: this.games.indexOf(game), steps: this.steps.length }),
      },
      line: msg('replay.status', { table: tableName(game.rules) }),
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
          label: msg('replay.next', { move: moveName(next.command.move) }),
          run: () => this.show(next.update),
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
