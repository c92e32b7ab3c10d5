import { batch, signal } from '@preact/signals';
import { hintFor, type Note } from '../../coach/hint.ts';
import { isMistake, judge } from '../../coach/verdict.ts';
import { Emitter } from '../../emitter.ts';
import { createGame, type Game, type RoundMove, type Rules } from '../../engine/index.ts';
import { tableName } from '../../links/table-code.ts';
import type { DrillProgress, PastHand } from '../../storage/drill-progress.ts';
import { randomSeed } from '../../storage/seed.ts';
import { cellFromKey, cellKey } from '../../strategy/chart.ts';
import { isShortForSplit, spareBets } from '../../strategy/position.ts';
import type { ChartSection } from '../../strategy/types.ts';
import { MessageError, msg } from '../../text/message.ts';
import { moveName } from '../../text/names.ts';
import type { Action, Activity, Banner, Controls, Services, Shown, Status, Update } from '../activity.ts';
import { insuranceOffer, prompt } from '../banners.ts';
import { canBeDealt, cellsOf, type Choose } from './opening-hands.ts';
import { canBeAsked, openingQuestion, pastQuestion } from './question.ts';

export type DrillKind = ChartSection | 'mistakes';

/** Other hands dealt before a missed one returns, by the right answers it still needs. */
const GAPS = { 2: 2, 1: 5 };

const chooseAtRandom: Choose = (items) => items[Math.floor(Math.random() * items.length)]!;

/** The hands that a drill asks, by key. One with no deal is any opening of that chart cell. */
type Hands = Map<string, PastHand | undefined>;

export function handsFor(kind: DrillKind, { hands }: DrillProgress): Hands {
  if (kind !== 'mistakes') return new Map(cellsOf(kind).map((cell) => [cellKey(cell), undefined]));
  const askable = Object.entries(hands).filter(([key, { deal }]) =>
    deal ? canBeAsked(deal) : canBeDealt(cellFromKey(key)),
  );
  return new Map(askable.map(([key, { deal }]) => [key, deal]));
}

function afterAnswer(
  progress: DrillProgress,
  key: string,
  deal: PastHand | undefined,
  isKnown: boolean,
): DrillProgress {
  const { [key]: hand, ...others } = progress.hands;
  const left = !isKnown ? 2 : hand?.left === 2 ? 1 : null;
  return { ...progress, hands: left ? { ...others, [key]: { deal, ...hand, left } } : others };
}

/** Decisions to practise, each on a game of its own. A missed hand returns until it is right twice running. */
export class Drill implements Activity {
  readonly updates = new Emitter<Update>();
  readonly shows = { bets: false, livePlay: false };
  readonly exit: Action;
  game: Game;
  private readonly services: Services;
  private readonly kind: DrillKind;
  private readonly rules: Rules;
  private readonly choose: Choose;
  private readonly hands: Hands;
  /** The hands still to learn, with the number of the question at which each is due. */
  private readonly due = new Map<string, number>();
  private current = '';
  private helpedWith: Game | null = null;
  private readonly score = signal({ asked: 0, right: 0 });
  private readonly answer = signal<(Note & { game: Game; isRight: boolean }) | null>(null);

  /** At the player's own table. Waits for its odds, so that no answer has to. */
  static async start(services: Services, kind: DrillKind, choose: Choose = chooseAtRandom): Promise<Drill> {
    const rules = services.navigation.home.game.rules;
    await Promise.all([services.analyst.table(rules), services.store.drills.sync()]);
    const drill = new Drill(services, kind, rules, choose);
    if (drill.isLearned()) throw new MessageError(msg('drill.noneLeft'));
    return drill;
  }

  private constructor(services: Services, kind: DrillKind, rules: Rules, choose: Choose) {
    this.services = services;
    this.kind = kind;
    this.rules = rules;
    this.choose = choose;
    this.exit = { label: msg('drill.leave'), run: () => services.navigation.showTable() };
    this.game = createGame({ rules, seed: randomSeed() });
    const progress = services.store.drills.current.peek();
    this.hands = handsFor(kind, progress);
    [...this.hands.keys()]
      .filter((key) => key in progress.hands)
      .forEach((key, index) => this.due.set(key, 2 * index));
  }

  enter(): void {
    this.ask();
  }

  status({ view }: Shown): Status {
    const { asked, right } = this.score.value;
    return {
      score: {
        title: asked > 0 ? msg('drill.score', { right, asked }) : msg(`drill.${this.kind}`),
        detail: msg('drill.toLearn', { count: this.due.size }),
      },
      line: msg('drill.status', { table: tableName(view.rules) }),
    };
  }

  controls(shown: Shown): Controls {
    if (!this.answerTo(shown)) {
      const { game } = shown;
      return {
        type: 'moves',
        play: (move) => this.respond(move),
        hint: () => hintFor(this.services.analyst, game),
      };
    }
    const chart: Action = {
      label: msg('drill.chart'),
      run: () => this.services.navigation.openDialog('chart'),
    };
    const next = this.isLearned()
      ? { ...this.exit, label: msg('drill.done') }
      : { label: msg('drill.next'), run: () => this.ask() };
    return { type: 'choice', name: 'drill-answered', actions: [chart, { ...next, isMain: true }] };
  }

  banner(shown: Shown): Banner | null {
    const answer = this.answerTo(shown);
    if (answer) return { look: answer.isRight ? 'right' : 'warning', ...answer, spoken: answer };
    const { game, view, moving } = shown;
    if (moving || !game.round) return null;
    if (view.phase === 'insurance') return insuranceOffer(view);
    // A drill shows no balance, so it must say where the chips bear on the answer.
    const count = spareBets(game);
    if (count > 0 && !isShortForSplit(game)) return null;
    const text = [msg('drill.spareBets', { count })];
    return { ...prompt(...text), byHand: true, spoken: { text } };
  }

  async noteHelp(game: Game): Promise<void> {
    this.helpedWith = game;
  }

  private answerTo({ game, moving }: Shown): (Note & { isRight: boolean }) | null {
    const answer = this.answer.value;
    return answer?.game === game && !moving ? answer : null;
  }

  private isLearned(): boolean {
    return this.kind === 'mistakes' && this.due.size === 0;
  }

  private ask(): void {
    this.current = this.nextKey();
    const deal = this.hands.get(this.current);
    const { before, game, events } = deal
      ? pastQuestion(deal)
      : openingQuestion(cellFromKey(this.current), this.rules, this.choose);
    this.game = game;
    this.updates.emit({ type: 'played', before, game, events });
  }

  private nextKey(): string {
    const waiting = [...this.due].sort((a, b) => a[1] - b[1]);
    const [overdue] = waiting.filter(([, at]) => at <= this.score.peek().asked);
    if (overdue) return overdue[0];
    if (this.kind === 'mistakes') return (waiting.find(([key]) => key !== this.current) ?? waiting[0]!)[0];
    const keys = [...this.hands.keys()];
    const fresh = keys.filter((key) => key !== this.current && !this.due.has(key));
    return this.choose(fresh.length > 0 ? fresh : keys);
  }

  /** An answer given with help counts as not yet learned. */
  private async respond(move: RoundMove): Promise<void> {
    const { game, current: key } = this;
    const { analyst, store, sounds } = this.services;
    const [verdict, hint] = await Promise.all([judge(analyst, game, move), hintFor(analyst, game)]);
    const isRight = !isMistake(verdict);
    const isKnown = isRight && this.helpedWith !== game;
    await store.drills.update((progress) => afterAnswer(progress, key, this.hands.get(key), isKnown));

    const { asked, right } = this.score.peek();
    const left = store.drills.current.peek().hands[key]?.left;
    if (left) this.due.set(key, asked + 1 + GAPS[left]);
    else this.due.delete(key);
    const names = { move: moveName(move), best: moveName(verdict.best) };
    const reason = isRight && move !== verdict.best ? [msg('drill.asGood', names)] : hint.text;
    batch(() => {
      this.score.value = { asked: asked + 1, right: right + Number(isKnown) };
      this.answer.value = {
        game,
        isRight,
        title: msg(isRight ? 'drill.right' : 'drill.wrong', names),
        text: this.isLearned() ? [msg('drill.allLearned')] : reason,
      };
    });
    sounds.play(isRight ? 'win' : 'refuse');
  }
}
