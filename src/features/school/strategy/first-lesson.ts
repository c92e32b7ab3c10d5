import {
  createTable,
  type Game,
  MIN_BET,
  PERSON,
  type RoundMove,
  type Rules,
  STARTING_CHIPS,
} from '../../../core/engine/index.ts';
import { cardList, FIELDS, MIDDLE_SEAT, readAs } from '../../../model/records.ts';
import { playThrough, type Step } from '../../../model/replay.ts';
import type { Action, Controls } from '../../../table/activity.ts';
import { advice, resultBanner } from '../../../table/banners.ts';
import { type Message, MessageError, msg } from '../../../text/message.ts';
import { moveName } from '../../../text/names.ts';
import { DONE } from '../progress.ts';
import type { Plan, Run } from '../runner/lesson.ts';

/** Each move here is basic strategy at every table. `guides` has what is said before each move. */
const HANDS = [
  { name: 'win', own: '6H 2S JD', dealer: 'KC 7D', moves: 'hit stand', guides: ['hit', 'stand'] },
  { name: 'bust', own: 'AS 4D 9C KH', dealer: '8H 9S', moves: 'hit hit', guides: ['soft', 'hard'] },
  { name: 'double', own: '6S 5H 9D', dealer: '6C TD 8S', moves: 'double', guides: ['double'] },
  {
    name: 'split',
    own: '8H 8S KD AC',
    dealer: '7C QH',
    moves: 'split stand stand',
    guides: ['split', 'left', 'right'],
  },
  { name: 'blackjack', own: 'AH KS', dealer: '5D 9H', moves: '', guides: [] },
] as const;

interface GuidedStep extends Step {
  /** From 1. */
  hand: number;
  /** What the table says once the step has been shown: the next move, or why the hand ended as it did. */
  title?: Message;
  text: Message;
}

export function guidedSteps(rules: Rules): GuidedStep[] {
  let chips = STARTING_CHIPS;
  return HANDS.flatMap(({ name, own, dealer, moves, guides }, index) => {
    const [first, second, ...drawn] = cardList(own);
    const [upcard, hole, ...dealerDraws] = cardList(dealer);
    const stack = [
      first!,
      upcard!,
      second!,
      ...(rules.holeCard ? [hole!, ...drawn] : [...drawn, hole!]),
      ...dealerDraws,
    ];
    const start = createTable({ rules, seed: name, chips, stack });
    const steps = playThrough(start, [{ player: PERSON, seat: MIDDLE_SEAT, bet: MIN_BET, moves }]);
    chips = steps.at(-1)!.game.chips;
    return steps.map((step, taken) => {
      const guide = guides[taken];
      const words = guide
        ? { title: msg(`first.${guide}.title`), text: msg(`first.${guide}.text`) }
        : { text: msg(`first.after.${name}`, { odds: msg(`option.${rules.blackjackPays}`) }) };
      return { ...step, hand: index + 1, ...words };
    });
  });
}

/** It has the name of the opening card's Start, so that the one button keeps the focus throughout. */
const only = (label: Action['label'], run: Action['run']): Controls => ({
  type: 'choice',
  name: 'lesson',
  actions: [{ label, run, isMain: true }],
});

/** Five set hands for someone who has never played, with every move explained before it is made. */
export function createPlan(run: Run<number>): Plan<number> {
  const { rules, lesson } = run.setup;
  const steps = guidedSteps(rules);
  const emptyTable = createTable({ rules, seed: 'lesson' });
  const indexOf = (game: Game): number => steps.findIndex((step) => step.game === game);

  function take(index: number): Promise<void> {
    const { before, command, game, events, hand } = steps[index]!;
    run.begun.emit(command);
    const show = (): void => run.show({ type: 'played', before, game, events });
    return run.step(() => ({ done: hand - 1, size: HANDS.length, state: index, show }));
  }

  return {
    shows: { bets: true },
    resumesAtOnce: true,
    parse: (data) => readAs(FIELDS.within(0, steps.length - 1), data),
    open: (index) => steps[index ?? -1]?.game ?? emptyTable,
    intro: () => ({
      text: [msg('help.plainGoal'), msg('first.plan')],
      examples: [
        { cards: ['2C', '7H', 'TS'], caption: msg('first.numbers') },
        { cards: ['JD', 'QS', 'KH'], caption: msg('first.pictures') },
        { cards: ['AS'], caption: msg('first.ace') },
      ],
    }),
    begin: () => run.goOn(() => run.show({ type: 'cleared', game: emptyTable })),
    seatsAt({ phase }) {
      const rings = phase === 'empty' && run.isPlaying ? [MIDDLE_SEAT] : [];
      return {
        bets: { piles: new Map(rings.map((seat) => [seat, [MIN_BET]])), selected: MIDDLE_SEAT, rings },
      };
    },
    status({ game }, result) {
      const number = result ? HANDS.length : (steps[indexOf(game)]?.hand ?? 1);
      const score = {
        title: msg('table.progress', { number, size: HANDS.length }),
        detail: msg('first.hands'),
      };
      return { score, line: lesson.title };
    },
    controls({ game }) {
      const index = indexOf(game) + 1;
      const wanted = steps[index]?.command.move;
      if (!wanted) return only(msg('first.finish'), () => run.finish(DONE));
      if (wanted === 'deal')
        return only(msg(index === 0 ? 'move.deal' : 'first.nextHand'), () => take(index));
      const play = async (move: RoundMove): Promise<void> => {
        if (move !== wanted) throw new MessageError(msg('first.otherMove', { move: moveName(wanted) }));
        await take(index);
      };
      return { type: 'moves', play, suggested: wanted };
    },
    banner({ game, view, moving }) {
      if (moving) return null;
      const { title, text } = steps[indexOf(game)] ?? {
        title: msg('first.bet.title'),
        text: msg('first.bet.text'),
      };
      if (!title) return { ...resultBanner(view), text: [text], spoken: { text: [text] } };
      const note = { title, text: [text] };
      return { ...advice(note), byHand: game.round !== null, spoken: note };
    },
    summarise: (summary) => ({ ...summary, title: msg('first.doneTitle'), text: [msg('first.done')] }),
    canRepeat: () => false,
  };
}
