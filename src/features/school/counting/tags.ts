import { type Card, DECK, rankOf, RANKS, SUITS } from '../../../core/engine/index.ts';
import { countOf, tagOf } from '../../../core/strategy/count.ts';
import { chosenCount } from '../../../model/chosen-count.ts';
import type { Banner, Controls, Update } from '../../../table/activity.ts';
import { NumberEntry } from '../../../table/answer.ts';
import { prompt } from '../../../table/banners.ts';
import type { Services } from '../../../table/services.ts';
import { type Message, msg } from '../../../text/message.ts';
import { anyOf } from '../lessons/chance.ts';
import type { LessonSetup } from '../lessons/lesson.ts';
import type { IntroPanel, Miss } from '../lessons/panel.ts';
import { CardsSchema, CountingSet, CountSchema, countTitle, showing } from './counting-set.ts';
import { dealCards } from './loose-cards.ts';

const example = (cards: string): NonNullable<IntroPanel['examples']>[number] => {
  const list = cards.split(' ') as Card[];
  return { cards: list, caption: msg('count.signed', { count: countOf(chosenCount(), list) }) };
};

const group = (cards: string): ReturnType<typeof example> => ({
  ...example(cards),
  caption: msg('tags.each', { tag: tagOf(chosenCount(), cards.slice(0, 2) as Card) }),
});

function reasonFor([first, second]: Card[]): Message {
  const tag = tagOf(chosenCount(), first!);
  if (!second) return msg(tag > 0 ? 'tags.low' : tag < 0 ? 'tags.high' : 'tags.middle');
  const other = tagOf(chosenCount(), second);
  if (tag !== 0 && tag + other === 0) return msg('pairs.cancel');
  return msg('pairs.sum', { first: tag, second: other, sum: tag + other });
}

/** What one card counts. */
export class SingleCards extends CountingSet<Card[]> {
  override readonly shows = showing(() => this.isHelped || this.feedback.value !== null);
  readonly pace = 1.8;
  protected readonly question: Message = msg('tags.question');
  protected readonly picks: number[] = [-1, 0, 1];

  constructor(services: Services, setup: LessonSetup) {
    super(services, setup, { question: CardsSchema, answer: CountSchema });
  }

  protected override intro(): IntroPanel {
    return {
      ...this.opening(msg('tags.why'), msg('tags.how'), msg('tags.keys')),
      examples: ['2S 3H 4C 5D 6S', '7H 8C 9D', 'TS JH QC KD AS'].map(group),
    };
  }

  /** Every rank comes once before any comes again. */
  protected draw(): Card[] {
    const seen = this.asked.peek().map(({ question }) => rankOf(question[0]!));
    const fresh = RANKS.filter((rank) => !seen.includes(rank));
    const rank = anyOf(fresh.length > 0 ? fresh : RANKS.filter((each) => each !== seen.at(-1)));
    return [`${rank}${anyOf(SUITS)}`];
  }

  protected deal(cards: Card[]): Update {
    return dealCards(this.game, cards, (this.asked.peek().length - 1) * cards.length);
  }

  protected ask(cards: Card[]): Controls {
    const right = countOf(chosenCount(), cards);
    return this.askNumber(
      cards,
      () => new NumberEntry(this.question, { picks: this.picks }),
      (answer) =>
        this.give(answer, {
          isRight: answer === right,
          title: countTitle(right, answer),
          text: [reasonFor(cards)],
        }),
      [this.help(msg('tags.show'))],
    );
  }

  protected prompt(cards: Card[]): Banner {
    const isFirst = this.asked.value.length === 1;
    const text = this.isHelped ? [reasonFor(cards)] : isFirst ? [this.question] : [];
    return { ...prompt(this.question), spoken: { text } };
  }

  protected describeMiss(cards: Card[], answer: number): Miss {
    return { cards, title: countTitle(countOf(chosenCount(), cards), answer), text: reasonFor(cards) };
  }
}

/** What two cards count together. */
export class PairsOfCards extends SingleCards {
  protected override readonly question = msg('pairs.question');
  protected override readonly picks = [-2, -1, 0, 1, 2];

  protected override intro(): IntroPanel {
    return {
      ...this.opening(msg('pairs.why'), msg('pairs.how')),
      examples: ['KS 5H', '3D 6C', 'AH TC', '8S 4D'].map(example),
    };
  }

  protected override draw(): Card[] {
    const first = anyOf(DECK);
    return [first, anyOf(DECK.filter((card) => card !== first))];
  }
}
