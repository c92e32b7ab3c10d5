import { type Card, inRound, isTwoCard21 } from '../../../core/engine/index.ts';
import { RandomStream, sha256Hex } from '../../../core/engine/random.ts';
import { shuffleShoe, withoutCards } from '../../../core/engine/shoe.ts';
import type { Tournament } from '../../../core/tournament/types.ts';

/** The same position with all that was unseen drawn afresh: the hole card, the shoe, later shoes and the rivals' luck. */
export function reshuffled(tournament: Tournament, seed: string): Tournament {
  const { game } = tournament;
  const { cards, dealt, number } = game.shoe;
  const round = inRound(game) ? { ...game.round! } : null;
  let [seen, unseen] = [cards.slice(0, dealt), cards.slice(dealt)];
  if (round?.hole) {
    // Once play has begun, the peek has shown that the dealer has no blackjack.
    const mayBe = (card: Card): boolean =>
      round.phase === 'insurance' || !isTwoCard21([round.dealer[0]!, card]);
    const pool = [round.hole, ...unseen];
    const possible = pool.filter(mayBe);
    const hole = possible[new RandomStream(sha256Hex(`hole\n${seed}`)).below(possible.length)]!;
    const holeAt = dealt - round.cardsDealt + round.dealerIds[1]!;
    seen = seen.map((card, at) => (at === holeAt ? hole : card));
    unseen = withoutCards(pool, [hole]);
    round.hole = hole;
  }
  const shuffled = shuffleShoe(unseen, sha256Hex(seed), number);
  const shoe = { ...shuffled, cards: [...seen, ...shuffled.cards], dealt };
  return { ...tournament, seed, game: { ...game, shoe, round } };
}
