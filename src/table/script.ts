import {
  clearedView,
  type GameEvent,
  handAt,
  type HandPlace,
  handValue,
  isBlackjack,
  type RoundMove,
  type TableView,
  viewAfter,
  withOwn,
} from '../core/engine/index.ts';
import { sum } from '../core/sum.ts';
import type { SoundName } from '../platform/audio/sounds.ts';
import type { Staging } from './activity.ts';
import { winSize } from './banners.ts';
import { isCrowded } from './narration.ts';

type Ending = 'victory' | 'defeat';
type Reaction = 'blackjack' | 'twentyOne' | 'bust';

/** One moment in the retelling of a command. Times are seconds at normal speed. */
export interface Beat {
  /** An event, or a moment that the engine has none for: a computer player's word, chips or cards on the move, or an ending. */
  kind: 'event' | 'word' | 'sweep' | 'bet' | 'pay' | 'collect' | 'wait' | 'ending';
  event: GameEvent | null;
  /** The table once it has happened. */
  view: TableView;
  /** The table as far as its chips have come. They wait for the result, and then show the next bet. */
  chips: { view: TableView; areCollected: boolean };
  /** What the balance counts to, and when. */
  balance: { chips: number; at: number };
  /** A computer player's move, shown by its hand. */
  word?: HandPlace & { move: RoundMove };
  /** The players whose bets are still to be put down. */
  yetToBet?: number[];
  ending?: Ending;
  /** From before the dealer's turn until the result, where much hangs on the total. */
  isShowdown?: boolean;
  /** The answer to a card as it lands. */
  reaction?: HandPlace & { kind: Reaction; isPersons: boolean };
  /** At a round's end, the table as each person sees it. */
  results?: TableView[];
  start: number;
  /** When the player can see it: totals and announcements wait for this. */
  shown: number;
  sounds: { name: SoundName; at: number }[];
}

interface Timing {
  /** Before it starts. */
  pause?: number;
  shownAfter?: number;
  /** From its start until the next may begin. */
  length: number;
  sounds?: Partial<Record<SoundName, number>>;
}

const LANDING = 0.27;
const CHIPS_ARRIVE = 0.34;
const DEALER_PAUSE = 0.22;
/** Before each card that may decide a large bet. */
const SUSPENSE = 0.85;
const LARGE_BET = { chips: 250, shareOfPurse: 0.25 };
const RESULT_LENGTHS = { small: 0.45, good: 0.55, big: 0.8, huge: 1.1 };

const SWEEP: Timing = { length: 0.26, sounds: { sweep: 0 } };
const WORD: Timing = { pause: 0.16, length: 0.3 };
const BUTTON: Timing = { length: 0.3 };
const LAST_BUTTON: Timing = { length: 0.9, sounds: { milestone: 0.1 } };
/** To read what each total would mean, and then to see which one it is. */
const BEFORE_SHOWDOWN: Timing = { pause: 0.25, length: 2.3, sounds: { milestone: 0 } };
const AFTER_SHOWDOWN: Timing = { length: 0.9 };
const BET: Timing = { pause: 0.1, length: 0.32, sounds: { stack: 0.24 } };
const PASS: Timing = { length: 0.3 };
const PAY: Timing = { length: 0.5, sounds: { stack: 0.26 } };
const COLLECT: Timing = { length: 0.4, sounds: { stack: 0.28 } };
const ENDINGS: Record<Ending, Timing> = {
  victory: { pause: 0.5, length: 1, sounds: { victory: 0 } },
  defeat: { pause: 0.5, length: 0.9, sounds: { defeat: 0 } },
};
/** The engine tells of these endings itself. An activity stages any other. */
const ENDING_EVENTS: Partial<Record<GameEvent['type'], Ending>> = { runWon: 'victory', runLost: 'defeat' };

const isPersons = ({ spots }: TableView, spot: number, people: number): boolean =>
  spots[spot]!.player < people;

export function resultSound(view: TableView): SoundName {
  const size = winSize(view);
  if (size) return size === 'big' || size === 'huge' ? 'bigWin' : 'win';
  return view.net < 0 ? 'lose' : 'tie';
}

/** It goes by what is at stake alone, so it can't hint at the card. */
function dealersPause({ hands, chips }: TableView, isShowdown: boolean): number {
  const stake = sum(hands, (hand) => (hand.outcome || isBlackjack(hand) ? 0 : hand.bet));
  const isLarge =
    isShowdown ||
    stake >= LARGE_BET.chips ||
    (stake > 0 && stake >= LARGE_BET.shareOfPurse * (chips + stake));
  return isLarge ? SUSPENSE : DEALER_PAUSE;
}

function reactionTo(event: GameEvent, view: TableView, people: number): Beat['reaction'] {
  if (event.type !== 'cardDealt') return undefined;
  const hand = handAt(view, event);
  const { total } = handValue(hand.cards);
  // Cards dealt for no bet are only to be counted.
  if (total < 21 || hand.bet === 0) return undefined;
  return {
    spot: event.spot,
    hand: event.hand,
    kind: total > 21 ? 'bust' : isBlackjack(hand) ? 'blackjack' : 'twentyOne',
    isPersons: isPersons(view, event.spot, people),
  };
}

/** The move of a computer player that `event` begins, if any. `view` is the table before it. */
function wordFor(event: GameEvent, view: TableView, people: number): Beat['word'] {
  if (!('hand' in event) || isPersons(view, event.spot, people) || view.turn !== event.spot) return undefined;
  const { cards, doubled, wasSplit } = handAt(view, event);
  const hadChoice =
    cards.length > 1 && !doubled && handValue(cards).total < 21 && !(wasSplit && cards[0]![0] === 'A');
  const moves: Partial<Record<GameEvent['type'], RoundMove | false>> = {
    cardDealt: hadChoice && 'hit',
    handStood: hadChoice && 'stand',
    handDoubled: 'double',
    handSplit: 'split',
    handSettled: 'outcome' in event && event.outcome === 'surrender' && 'surrender',
  };
  const move = moves[event.type];
  return move ? { spot: event.spot, hand: event.hand, move } : undefined;
}

function timingOf(
  event: GameEvent,
  before: TableView,
  view: TableView,
  people: number,
  isShowdown = false,
): Timing {
  const isOpening =
    before.phase === 'dealing' && before.spots.some(({ hands }) => hands[0]!.cards.length < 2);
  const dealing = { shownAfter: LANDING, sounds: { slide: 0, land: LANDING } };
  switch (event.type) {
    case 'roundStarted':
      return { length: 0.08, sounds: view.hands.some(({ bet }) => bet > 0) ? { stack: 0.2 } : {} };
    case 'cardDealt': {
      const reaction = isPersons(view, event.spot, people) && reactionTo(event, view, people)?.kind;
      const length = isOpening ? 0.2 : 0.36;
      return reaction
        ? { ...dealing, length: 0.62, sounds: { ...dealing.sounds, [reaction]: LANDING } }
        : { ...dealing, length };
    }
    case 'holeCardDealt':
      return { ...dealing, length: 0.32 };
    case 'dealerCardDealt':
      return isOpening
        ? { ...dealing, length: 0.2 }
        : { ...dealing, pause: dealersPause(before, isShowdown), length: 0.4 };
    case 'holeCardRevealed':
      return {
        pause: dealersPause(before, isShowdown),
        shownAfter: 0.22,
        length: 0.4,
        sounds: { flip: 0.12 },
      };
    case 'dealerPeeked':
      return { shownAfter: 0.55, length: 0.7, sounds: { flip: 0.05 } };
    case 'insuranceAnswered':
      return event.bet > 0 ? { length: 0.45, sounds: { stack: 0.25 } } : { length: 0 };
    case 'handDoubled':
      return { length: 0.32, sounds: { stack: 0.25 } };
    case 'handSplit':
      return { shownAfter: 0.2, length: 0.42, sounds: { slide: 0, stack: 0.27 } };
    case 'insuranceSettled':
    case 'handSettled':
      return { pause: 0.14, length: 0.34, sounds: { stack: event.net > 0 ? 0.26 : 0 } };
    case 'turnStarted':
      return { length: isCrowded(view) ? 0.2 : 0 };
    case 'roundEnded':
      return { length: RESULT_LENGTHS[winSize(view) ?? 'small'], sounds: { [resultSound(view)]: 0 } };
    case 'shoeShuffled':
      return {
        pause: view.phase === 'over' ? 0.5 : 0,
        shownAfter: 1.9,
        length: 2.1,
        sounds: { shuffle: 0.3 },
      };
    case 'runStarted':
    case 'tableChanged':
      return { length: 0.1 };
    default:
      return { length: 0 };
  }
}

const STARTS_ON_A_CLEAR_TABLE = new Set<GameEvent['type']>(['roundStarted', 'runStarted', 'tableChanged']);

/** Writes beats one after another. */
class Script {
  readonly beats: Beat[] = [];
  view: TableView;
  isShowdown = false;
  private time = 0;
  private balance: number;
  private chips: Beat['chips'];

  constructor(view: TableView) {
    this.view = view;
    this.balance = view.chips;
    this.chips = { view, areCollected: view.phase === 'over' };
  }

  /** Whatever `parts` leaves out stays as it was. */
  add(
    kind: Beat['kind'],
    timing: Timing,
    parts: Partial<Omit<Beat, 'balance' | 'kind' | 'start' | 'shown' | 'sounds'>> & { balance?: number } = {},
  ): void {
    const { pause = 0, shownAfter = 0, length, sounds = {} } = timing;
    const { view = this.view, chips = this.chips, balance = this.balance, event = null, ...more } = parts;
    const start = this.time + pause;
    const shown = Math.max(start + shownAfter, this.beats.at(-1)?.shown ?? 0);
    // Chips that come in are counted once they have arrived.
    const at = balance > this.balance ? start + CHIPS_ARRIVE : shown;
    const cues = Object.entries(sounds).map(([name, after]) => ({
      name: name as SoundName,
      at: start + after,
    }));
    this.beats.push({
      kind,
      event,
      view,
      chips,
      balance: { chips: balance, at },
      isShowdown: this.isShowdown,
      ...more,
      start,
      shown,
      sounds: cues,
    });
    Object.assign(this, { view, chips, balance, time: start + length });
  }

  /** Clears away any finished round, and puts the bets down in turn. */
  addBets(bettors: number[], isDecisive: boolean): void {
    const view = clearedView(this.view);
    if (this.view.phase !== 'empty') {
      this.add('sweep', SWEEP, { view, chips: { view, areCollected: false }, yetToBet: bettors });
      this.add('bet', isDecisive ? LAST_BUTTON : BUTTON, { yetToBet: bettors });
    }
    bettors.forEach((_, index) => this.add('bet', BET, { yetToBet: bettors.slice(index + 1) }));
  }

  /** Winnings that come with the round's end wait for it, so that the balance never tells the result first. */
  balanceAt(view: TableView, isEnding: boolean): number {
    return isEnding ? Math.min(this.balance, this.balance + view.chips - this.view.chips) : view.chips;
  }
}

/**
 * Gives each event its moment. `view` is the table before the first. A round ends in this order: the result, the
 * dealer's pay-out, the chips going home, the balance counting, and then any fanfare or ending.
 */
export function writeScript(
  view: TableView,
  events: readonly GameEvent[],
  { people = 1, passes, bettors, isDecisive = false, showdown, fanfare, ending: staged }: Staging = {},
): Beat[] {
  const script = new Script(view);
  if (bettors) script.addBets(bettors, isDecisive);
  const end = events.findIndex(({ type }) => type === 'roundEnded');
  // The hands that the dealer's last card decides are all told at once.
  const resultsFrom =
    end < 0 ? Infinity : events.slice(0, end).findLastIndex(({ type }) => type !== 'handSettled') + 1;

  events.forEach((event, index) => {
    const before = script.view;
    const after = viewAfter(before, event);
    const chips = { view: after, areCollected: index > end && end >= 0 };
    if (STARTS_ON_A_CLEAR_TABLE.has(event.type) && before.phase !== 'empty')
      script.add('sweep', SWEEP, { view: clearedView(before), chips });
    const word = wordFor(event, before, people);
    if (word) script.add('word', WORD, { word });
    if (event === showdown) {
      script.isShowdown = true;
      script.add('wait', BEFORE_SHOWDOWN);
    }
    if (index === resultsFrom && script.isShowdown) script.add('wait', AFTER_SHOWDOWN);
    if (index === end) script.isShowdown = false;

    if (index >= resultsFrom && index < end) {
      script.add(
        'event',
        { pause: index === resultsFrom ? 0.1 : 0, length: 0 },
        { event, view: after, word },
      );
    } else if (index === end) {
      const results = after.purses
        .slice(0, people)
        .map((_, player) => withOwn({ ...after, player }))
        .filter(({ hands }) => hands.length > 0);
      // There is one sound, so it is the best result's.
      const [best = { ...after, net: 0 }] = results.toSorted((a, b) => b.net - a.net);
      script.add('event', timingOf(event, before, best, people), { event, view: after, results });
      const isPaid = after.spots.some(({ hands }) => hands.some(({ net }) => net !== 0)) && resultsFrom < end;
      script.add('pay', isPaid ? PAY : { length: 0 }, { chips });
      const sounds = { ...COLLECT.sounds, ...(fanfare && { [fanfare]: 2 * CHIPS_ARRIVE }) };
      script.add(
        'collect',
        { ...COLLECT, sounds },
        { chips: { view: after, areCollected: true }, balance: after.chips },
      );
    } else {
      const [balance, ending] = [script.balanceAt(after, index < end), ENDING_EVENTS[event.type]];
      script.add(
        'event',
        ending ? ENDINGS[ending] : timingOf(event, before, after, people, script.isShowdown),
        {
          event,
          ending,
          view: after,
          chips,
          balance,
          word,
          reaction: reactionTo(event, after, people),
        },
      );
    }
  });
  if (passes) {
    const next = withOwn({ ...script.view, player: passes.to });
    script.add('wait', PASS, { view: next, chips: { view: next, areCollected: false } });
  }
  const outcome = staged?.isWon ? 'victory' : 'defeat';
  if (staged && end >= 0) script.add('ending', ENDINGS[outcome], { ending: outcome });
  return script.beats;
}
