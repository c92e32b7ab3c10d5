import { createGame, GOAL_CHIPS } from '../../engine/index.ts';
import type { PracticeSetup } from '../../links/address.ts';
import { tableName } from '../../links/table-code.ts';
import { noAdditions } from '../../storage/history.ts';
import { type Progress, startProgress } from '../../storage/progress.ts';
import { randomSeed } from '../../storage/seed.ts';
import { msg } from '../../text/message.ts';
import type { Action, Services, Shown, Status } from '../activity.ts';
import { Run } from '../run/run.ts';

export function practiceProgress({ rules, cards, chips, bet }: PracticeSetup): Progress {
  const game = createGame({ rules, seed: randomSeed(), chips, stack: cards });
  return startProgress({ ...game, runWon: chips >= GOAL_CHIPS }, bet);
}

/** A run that starts with a link's cards. Its store is kept off the disk, and starts from `practiceProgress`. */
export class Practice extends Run {
  private readonly setup: PracticeSetup;
  private readonly wayOut: string;

  /** `wayOut` is the address of the player's own game. */
  constructor(services: Services, setup: PracticeSetup, wayOut: string) {
    super(services);
    this.setup = setup;
    this.wayOut = wayOut;
  }

  override status({ view }: Shown): Status {
    return {
      line: msg('practice.status', { table: tableName(view.rules) }),
      isFlagged: true,
      link: { label: msg('practice.leave'), href: this.wayOut },
    };
  }

  protected override extras(): Action[] {
    const { shoe } = this.services.store.game.progress.value.game;
    const isUntouched = shoe.number === 1 && shoe.dealt === 0;
    return [{ label: msg('practice.again'), run: () => this.startAgain(), isUnavailable: isUntouched }];
  }

  private async startAgain(): Promise<void> {
    const { game, drills } = this.services.store;
    await game.replace(practiceProgress(this.setup), noAdditions());
    await drills.update((progress) => ({ ...progress, upTo: 0 }));
  }
}
