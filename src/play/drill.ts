import { createGame, type Game, MIN_BET, play, type RoundMove, type Rules } from '../engine/index.ts';
import type { Preferences } from '../record/preferences.ts';
import { randomSeed } from '../record/seed.ts';
import { type Cell, cellFromKey, cellKey, chartMove } from '../strategy/chart.ts';
import type { Chart } from '../strategy/types.ts';
import { canBeDealt, cardsFor, type Pick } from './drill-hands.ts';
import { Emitter } from './emitter.ts';
import type { Sitting, Update } from './sitting.ts';

type Debts = Preferences['drillDebts'];

/** Other hands dealt before a missed one returns, by the right answers it still needs. */
const GAPS = { 2: 2, 1: 5 };

export interface DrillSetup {
  title: string;
  rules: Rules;
  chart: Chart;
  cells: Cell[];
  debts: Debts;
  onDebts: (debts: Debts) => void;
  pick?: Pick;
}

const pickAtRandom: Pick = (items) => items[Math.floor(Math.random() * items.length)]!;

/** Opening decisions to practise, each on a game of its own. A missed hand returns until it is right twice running. */
export class Drill implements Sitting {
  readonly kind = 'drill';
  readonly updates = new Emitter<Update>();
  game: Game;
  asked = 0;
  right = 0;
  /** The answer to the hand on the table, once given. */
  answer: { move: RoundMove; right: boolean } | null = null;
  private readonly setup: Required<DrillSetup>;
  private debts: Debts;
  private current = '';
  /** Missed cells, with the number of the question at which each is due. */
  private readonly due = new Map<string, number>();

  constructor(setup: DrillSetup) {
    this.setup = { pick: pickAtRandom, ...setup, cells: setup.cells.filter(canBeDealt) };
    this.debts = setup.debts;
    this.game = createGame({ rules: setup.rules, seed: randomSeed() });
    const owed = this.setup.cells.map(cellKey).filter((key) => key in this.debts);
    owed.forEach((key, index) => this.due.set(key, 2 * index));
  }

  get title(): string {
    return this.setup.title;
  }

  get chart(): Chart {
    return this.setup.chart;
  }

  get toLearn(): number {
    return this.due.size;
  }

  deal(): void {
    const { rules, pick } = this.setup;
    this.current = this.nextCell();
    this.answer = null;
    const stack = cardsFor(cellFromKey(this.current), rules, pick);
    const dealt = play(createGame({ rules, seed: randomSeed(), stack }), { move: 'deal', bet: MIN_BET });
    // Insurance is no part of the chart, so a drill does not stop to offer it.
    const steps =
      dealt.game.round!.phase === 'insurance' ? [dealt, play(dealt.game, { move: 'decline' })] : [dealt];
    const events = steps.flatMap((step) => step.events).filter(({ type }) => !type.startsWith('insurance'));
    this.game = steps.at(-1)!.game;
    this.updates.emit({ game: this.game, events });
  }

  /** An answer given with help counts as not yet learned. */
  respond(move: RoundMove, hinted: boolean): void {
    const right = move === chartMove(this.chart, this.game);
    const unaided = right && !hinted;
    this.answer = { move, right };
    this.asked++;
    if (unaided) this.right++;

    const { [this.current]: owed, ...others } = this.debts;
    const stillOwed = !unaided ? 2 : owed === 2 ? 1 : undefined;
    if (stillOwed) this.due.set(this.current, this.asked + GAPS[stillOwed]);
    else this.due.delete(this.current);
    this.debts = stillOwed ? { ...others, [this.current]: stillOwed } : others;
    if (stillOwed !== owed) this.setup.onDebts(this.debts);
  }

  private nextCell(): string {
    const [overdue] = [...this.due].filter(([, at]) => at <= this.asked).sort((a, b) => a[1] - b[1]);
    if (overdue) return overdue[0];
    const keys = this.setup.cells.map(cellKey);
    const fresh = keys.filter((key) => key !== this.current && !this.due.has(key));
    return this.setup.pick(fresh.length > 0 ? fresh : keys);
  }
}
