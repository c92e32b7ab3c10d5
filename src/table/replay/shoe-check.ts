import { DECK, inRound } from '../../core/engine/index.ts';
import type { Progress } from '../../model/progress.ts';
import { cardList, matchesFingerprint, type ShoeRecord } from '../../model/records.ts';
import { parseTable } from '../../model/table-code.ts';
import type { History } from '../../platform/storage/history.ts';

/** Eight decks deal at most 118 rounds of three cards before the cut card. */
const MOST_ROUNDS_PER_SHOE = 120;

export interface ShoeCheck {
  fingerprintMatches: boolean;
  /** How many of the dealt cards the recorded rounds account for, and how many of those are out of place. */
  cardsCompared: number;
  cardsDiffering: number;
}

/** How many shoes may be shown. One that ran out in this round would give away the dealer's hole card. */
export const revealedShoes = ({ game, save }: Progress): number =>
  (inRound(game) ? save.shoe : game.shoe).number - 1;

/** Compares a retired shoe with the fingerprint shown for it, and with the cards of the rounds it dealt. */
export async function checkShoe(history: Pick<History, 'rounds'>, shoe: ShoeRecord): Promise<ShoeCheck> {
  const order = cardList(shoe.cards);
  const check = { fingerprintMatches: matchesFingerprint(shoe), cardsCompared: 0, cardsDiffering: 0 };
  for (const round of await history.rounds(
    Math.max(1, shoe.lastRound - MOST_ROUNDS_PER_SHOE),
    shoe.lastRound,
  )) {
    const size = parseTable(round.table).decks * DECK.length;
    cardList(round.cards).forEach((card, index) => {
      // A round that outlasts its shoe goes on from the top of the next.
      const place = round.position + index;
      if (round.shoe + Math.floor(place / size) !== shoe.number) return;
      check.cardsCompared++;
      if (order[place % size] !== card) check.cardsDiffering++;
    });
  }
  return check;
}
