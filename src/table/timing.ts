import { type GameEvent, isBlackjack, type TableView } from '../core/engine/index.ts';
import { sum } from '../core/sum.ts';
import { chipsFor } from '../model/chips.ts';
import type { SoundName } from '../platform/audio/sounds.ts';
import type { WinSize } from './activity.ts';
import { isCrowded } from './narration.ts';
import type { Reaction } from './reactions.ts';

// How long each part of a retelling takes, and how it sounds. Times are seconds at normal speed.

export interface Timing {
  /** Before it starts. */
  pause?: number;
  shownAfter?: number;
  /** From its start until the next may begin. */
  length: number;
  sounds?: Partial<Record<SoundName, number>>;
  /** When chips that come in reach the balance, and how long it takes to count them. */
  count?: { after: number; length: number };
  /** Of the pause, in a long draw. */
  tension?: number;
}

/** With no time for every sound, these give way to the result's. */
export const INCIDENTAL: SoundName[] = ['shuffle', 'chip', 'stack', 'push', 'cut', 'pour'];

export const USUAL_COUNT = { after: 0.34, length: 0.34 };
const LANDING = 0.27;
const LARGE_BET = { chips: 250, shareOfPurse: 0.25 };
/** The dealer's pause before a second card, and how much longer it is before each further one. */
const PAUSES = { usual: [0.12, 0.09], large: [0.66, 0.17], showdown: [0.85, 0] } as const;

/** Those that the engine has no event for, and its endings. */
export const MOMENTS = {
  sweep: { length: 0.26, sounds: { sweep: 0 } },
  word: { pause: 0.16, length: 0.3 },
  button: { length: 0.3 },
  lastButton: { length: 0.9, sounds: { milestone: 0.1 } },
  /** To read what each total would mean, and then to see which one it is. */
  beforeShowdown: { pause: 0.25, length: 2.3, sounds: { milestone: 0 } },
  afterShowdown: { length: 0.9 },
  bet: { pause: 0.1, length: 0.32, sounds: { stack: 0.24 } },
  pass: { length: 0.3 },
  victory: { pause: 0.5, length: 1, sounds: { victory: 0 } },
  defeat: { pause: 0.5, length: 0.9, sounds: { defeat: 0 } },
} satisfies Record<string, Timing>;

const RESULT_SOUNDS = { loss: 'lose', tie: 'tie', small: 'win', good: 'goodWin', huge: 'hugeWin' } as const;

export const resultTiming = (result: keyof typeof RESULT_SOUNDS): Timing => ({
  length: 0.45,
  sounds: { [RESULT_SOUNDS[result]]: 0 },
});

/** The dealer draws in what was lost, and cuts what was won beside each bet. */
export function paying({ spots }: TableView): Timing {
  const nets = spots.flatMap(({ hands }) => hands.map(({ net }) => net));
  const [isWon, isLost] = [nets.some((net) => net > 0), nets.some((net) => net < 0)];
  return {
    length: isWon || isLost ? 0.5 : 0,
    sounds: { ...(isLost && { push: 0 }), ...(isWon && { cut: 0.26 }) },
  };
}

export const COUNTS = {
  small: USUAL_COUNT,
  good: { after: 0.42, length: 0.36 },
  huge: { after: 0.45, length: 0.64 },
};

export function collecting(size: WinSize = 'small', fanfare?: SoundName): Timing {
  const count = COUNTS[size];
  const counted = count.after + count.length;
  const sounds = {
    [size === 'huge' ? 'pour' : 'stack']: count.after - 0.06,
    ...(fanfare && { [fanfare]: counted }),
  };
  return { length: counted - 0.28, count, sounds };
}

/** One chip clicks, a few clatter, and a tall stack is pushed across the felt. */
function chipsSound(amount: number, lands: number): Timing['sounds'] {
  const { length } = chipsFor(amount);
  return length > 4 ? { push: 0 } : length > 0 ? { [length > 1 ? 'stack' : 'chip']: lands } : {};
}

/** What the dealer's cards can still win or lose for the player. */
const atStake = ({ hands }: TableView): number =>
  sum(hands, (hand) => (hand.outcome || isBlackjack(hand) ? 0 : hand.bet));

export function isLargeStake(view: TableView): boolean {
  const stake = atStake(view);
  return stake > 0 && stake >= Math.min(LARGE_BET.chips, LARGE_BET.shareOfPurse * (view.chips + stake));
}

/** From 1 before the dealer's fourth card to 3 before a sixth or later, if the player has a stake in it. */
export const tensionOf = (view: TableView): number =>
  atStake(view) > 0 ? Math.min(3, Math.max(0, view.dealer.length - 2)) : 0;

/** It goes by the stake and the cards on show alone, so it can't hint at the next. */
function dealersWait(before: TableView, isShowdown: boolean): Required<Pick<Timing, 'pause' | 'tension'>> {
  const [first, growth] = PAUSES[isShowdown ? 'showdown' : isLargeStake(before) ? 'large' : 'usual'];
  const tension = tensionOf(before);
  return { pause: first + growth * (Number(before.dealer.length > 1) + tension), tension };
}

/** The pause before a card of a long draw, as a moment of its own. */
export const building = ({ pause = 0, tension }: Timing): Timing => ({
  length: pause,
  tension,
  sounds: { [`draw${tension}`]: 0 },
});

export function timingOf(
  event: GameEvent,
  before: TableView,
  view: TableView,
  reaction: Reaction | undefined,
  isShowdown: boolean,
): Timing {
  const isOpening =
    before.phase === 'dealing' && before.spots.some(({ hands }) => hands[0]!.cards.length < 2);
  const dealing = (timing: Timing): Timing => ({
    ...timing,
    shownAfter: LANDING,
    sounds: { slide: 0, land: LANDING, ...timing.sounds },
  });
  switch (event.type) {
    case 'roundStarted':
      return {
        length: 0.08,
        sounds: chipsSound(
          sum(view.hands, ({ bet }) => bet),
          0.2,
        ),
      };
    case 'cardDealt':
      if (reaction?.isPersons) return dealing({ length: 0.62, sounds: { [reaction.kind]: LANDING } });
      return dealing({
        length: isOpening ? 0.2 : 0.36,
        sounds: reaction?.kind === 'blackjack' ? { othersBlackjack: LANDING } : {},
      });
    case 'holeCardDealt':
      return dealing({ length: 0.32 });
    case 'dealerCardDealt':
      return dealing(isOpening ? { length: 0.2 } : { ...dealersWait(before, isShowdown), length: 0.4 });
    case 'holeCardRevealed':
      return { ...dealersWait(before, isShowdown), shownAfter: 0.22, length: 0.4, sounds: { flip: 0.12 } };
    case 'dealerPeeked':
      return { shownAfter: 0.55, length: 0.7, sounds: { flip: 0.05 } };
    case 'insuranceAnswered':
      return { length: event.bet > 0 ? 0.45 : 0, sounds: chipsSound(event.bet, 0.25) };
    case 'handDoubled':
      return { length: 0.32, sounds: chipsSound(view.spots[event.spot]!.bet, 0.25) };
    case 'handSplit':
      return {
        shownAfter: 0.2,
        length: 0.42,
        sounds: { slide: 0, ...chipsSound(view.spots[event.spot]!.bet, 0.27) },
      };
    case 'insuranceSettled':
    case 'handSettled':
      return { pause: 0.14, length: 0.34, sounds: event.net > 0 ? { cut: 0.26 } : { push: 0 } };
    case 'turnStarted':
      return { length: isCrowded(view) ? 0.2 : 0 };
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
