import * as v from 'valibot';
import type { Hint } from '../../../coach/hint.ts';
import { playRule } from '../../../coach/index-words.ts';
import { type Card, inRound, isCard, type Move, MOVES } from '../../../core/engine/index.ts';
import { indexedMove, type IndexPlays, playKey } from '../../../core/strategy/counting/index-plays.ts';
import type { Banner, Controls, Shows, Update } from '../../../table/activity.ts';
import type { Services } from '../../../table/services.ts';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { moveName } from '../../../text/names.ts';
import { anyOf, between } from '../lessons/chance.ts';
import type { LessonSetup } from '../lessons/lesson.ts';
import type { IntroPanel, Miss } from '../lessons/panel.ts';
import { whatIsAdded } from '../strategy/rule-words.ts';
import { CardsSchema, CountingSet, CountSchema } from './counting-set.ts';
import { canBeDealt, dealHand, handFor, type IndexHand, insuranceHand } from './index-hands.ts';
import type { IntroParts } from './panel.ts';

const INSURANCE = 'insurance';
/** A play that was missed returns after this many other hands. */
const GAP = 3;

interface Question {
  key: string;
  hand: IndexHand;
  trueCount: number;
}

function schemaFor(set: IndexPlays, { rules }: LessonSetup): v.GenericSchema<unknown, Question> {
  const card = v.custom<Card>(isCard);
  const cards = v.pipe(CardsSchema, v.minLength(2), v.maxLength(3));
  return v.object({
    key: v.picklist([...set.plays.map(playKey), INSURANCE]),
    hand: v.pipe(
      v.object({ cards, upcard: card, hole: card, isInsurance: v.boolean() }),
      v.rawCheck(({ dataset, addIssue }) => {
        const hand = dataset.typed && dataset.value;
        if (hand && !(canBeDealt(hand, rules) && inRound(dealHand(hand, rules).game))) addIssue();
      }),
    ),
    trueCount: CountSchema,
  });
}

/** Hands whose move turns on the count, each at a true count close to its index. */
export class IndexDrill extends CountingSet<Question, Move> {
  override readonly shows: Shows = { bets: false, counts: true };
  private readonly set: IndexPlays;

  constructor(services: Services, setup: LessonSetup, set: IndexPlays) {
    super(services, setup, { question: schemaFor(set, setup), answer: v.picklist(MOVES) });
    this.set = set;
  }

  override noteHelp(): Promise<void> {
    return this.takeHelp();
  }

  describe(): Message[][] {
    const asked = this.asked.value.at(-1);
    return asked
      ? [[msg('asSentence', { words: msg('index.at', { trueCount: asked.question.trueCount }) })]]
      : [];
  }

  protected override intro(): IntroPanel {
    return this.opening(...sentences(msg('index.drillHow'), whatIsAdded(this.setup.rules, 'insurance')));
  }

  protected override introParts(): IntroParts {
    return { options: ['plays'], plays: this.chosen() };
  }

  /** A missed play comes back, and otherwise those asked least come first. */
  protected draw(): Question {
    const { plays, insurance } = this.chosen();
    const asked = this.asked.peek();
    const keys = [...plays.map(playKey), INSURANCE];
    const times = (key: string): number => asked.filter(({ question }) => question.key === key).length;
    const fresh = keys.filter((key) => key !== asked.at(-1)?.question.key);
    const fewest = Math.min(...fresh.map(times));
    const earlier = asked.at(-1 - GAP);
    const key =
      earlier?.isRight === false
        ? earlier.question.key
        : anyOf(fresh.filter((each) => times(each) === fewest));

    const play = this.set.plays.find((each) => playKey(each) === key);
    const { rules } = this.setup;
    if (!play) return { key, hand: insuranceHand(rules), trueCount: insurance! + between(-2, 1) };
    const hand = handFor(this.set, play, rules);
    const { game } = dealHand(hand, rules);
    // Farther from the index, another play may take over.
    const counts = [-2, -1, -1, 0, 0, 1].map((offset) => play.index + offset);
    const isAbout = (count: number): boolean =>
      indexedMove(this.set, game, count).move === (count < play.index ? play.over : play.move);
    return { key, hand, trueCount: anyOf(counts.filter(isAbout)) ?? play.index };
  }

  protected deal({ hand }: Question): Update {
    return dealHand(hand, this.setup.rules);
  }

  protected ask(question: Question): Controls {
    const hint = async (): Promise<Hint> => {
      const move = this.best(question);
      return { move, title: moveName(move), text: [this.rule(question)] };
    };
    const play = (move: Move): Promise<void> => {
      const best = this.best(question);
      return this.give(move, {
        isRight: move === best,
        title: this.title(question, move),
        text: [this.rule(question)],
      });
    };
    return { type: 'moves', play, hint };
  }

  protected prompt(question: Question): Banner {
    const title = msg('index.at', { trueCount: question.trueCount });
    const text = [msg(question.hand.isInsurance ? 'index.askInsurance' : 'index.ask')];
    return { look: 'tie', title, text, spoken: { title, text } };
  }

  protected describeMiss(question: Question, move: Move): Miss {
    return { cards: question.hand.cards, title: this.title(question, move), text: this.rule(question) };
  }

  private chosen(): IndexPlays {
    return { ...this.set, plays: this.set.plays.slice(0, this.options.plays) };
  }

  private best({ hand, trueCount }: Question): Move {
    return indexedMove(this.set, dealHand(hand, this.setup.rules).game, trueCount).move;
  }

  private title(question: Question, move: Move): Message {
    const best = this.best(question);
    const values = { trueCount: question.trueCount, best: moveName(best), move: moveName(move) };
    return msg(move === best ? 'index.right' : 'index.wrong', values);
  }

  private rule({ key }: Question): Message {
    const play = this.set.plays.find((each) => playKey(each) === key);
    return play ? playRule(play) : msg('index.insurance', { index: this.set.insurance! });
  }
}
