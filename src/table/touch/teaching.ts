import {
  type Game,
  handInPlay,
  handValue,
  pointsOf,
  type RoundMove,
  whyNot,
} from '../../core/engine/index.ts';
import { type HandSignal, SIGNALS } from './signals.ts';

/** A newcomer has enough to take in during so many rounds. */
export const QUIET_ROUNDS = 2;

export const isSignal = (move: RoundMove | undefined): move is HandSignal =>
  SIGNALS.some((signal) => signal === move);

/** The signal worth showing for the hand in play. It may be taken for advice, so it is never a plainly bad move. */
export function usefulSignal(game: Game): HandSignal | undefined {
  const { cards } = handInPlay(game.round!);
  const [{ total, soft }, upcard] = [handValue(cards), pointsOf(game.round!.dealer[0]!)];
  const isWeak = upcard >= 2 && upcard <= 6;
  const first = pointsOf(cards[0]!);
  const fits: Record<HandSignal, boolean> = {
    split: first === 1 || first === 8 || (isWeak && ![4, 5, 10].includes(first)),
    double: !soft && (total === 10 || total === 11) && upcard >= 2 && upcard <= 9,
    hit: soft ? total <= 17 : total <= (isWeak ? 11 : 16),
    stand: soft ? total >= 19 : total >= (isWeak ? 13 : 17),
  };
  return (['split', 'double', 'hit', 'stand'] as const).find(
    (move) => fits[move] && whyNot(game, move) === null,
  );
}
