import { handValue, inRound, pointsOf } from '../../../src/core/engine/index.ts';
import { finish } from '../../../src/core/strategy/index.ts';
import { isOver, standings } from '../../../src/core/tournament/index.ts';
import { playerToAct } from '../../../src/core/tournament/standings.ts';
import { deciding, weighing } from '../../../src/core/tournament/thinking/decide.ts';
import { takeTurn } from '../../../src/core/tournament/turn.ts';

// Plays the rest of a round through the real engine on every card that an endless deck can bring, asking the hint and
// the rivals for each move. It shares no arithmetic with their search.

const CARDS = 'A23456789T'
  .split('')
  .map((rank) => ({ card: `${rank}C`, chance: (rank === 'T' ? 4 : 1) / 13 }));
const total = (items, value) => items.reduce((sum, item) => sum + value(item), 0);
const isBlackjack = (cards) => cards.length === 2 && handValue(cards).total === 21;

/** For each way in which the dealer can end: its chance, and cards that lead there. */
function dealerDraws({ dealerHitsSoft17 }, upcard, mayHaveBlackjack) {
  const ends = new Map();
  (function draw(cards, chance) {
    const { total: sum, soft } = handValue(cards);
    if (sum < 17 || (sum === 17 && soft && dealerHitsSoft17))
      return CARDS.forEach((next) => draw([...cards, next.card], chance * next.chance));
    const end = isBlackjack(cards) ? 'blackjack' : Math.min(sum, 22);
    if (end !== 'blackjack' || mayHaveBlackjack)
      ends.set(end, { cards: cards.slice(1), chance: chance + (ends.get(end)?.chance ?? 0) });
  })([upcard], 1);
  const all = total([...ends.values()], ({ chance }) => chance);
  return [...ends.values()].map(({ cards, chance }) => ({ cards, chance: chance / all }));
}

function withCards(tournament, cards, hole = tournament.game.round.hole) {
  const { shoe, round } = tournament.game;
  const next = [...cards, ...shoe.cards.slice(-200)];
  return {
    ...tournament,
    game: { ...tournament.game, round: { ...round, hole }, shoe: { ...shoe, cards: next, dealt: 0 } },
  };
}

function keyOf({ game: { round } }) {
  const hands = (spot, index) =>
    spot.hands.map(({ cards, bet, outcome }, hand) => {
      const { total: sum, soft } = handValue(cards);
      const isPlayed = round.phase === 'playing' && (index - round.turn || hand - round.active) < 0;
      if (isPlayed) return [Math.min(22, Math.max(16, sum)), bet, outcome];
      return cards.length > 2 ? ['drawn', sum, soft] : ['dealt', ...cards.map(pointsOf)];
    });
  const spots = round.spots.map((spot, index) => [spot.insurance, hands(spot, index).map(String).sort()]);
  return JSON.stringify([round.phase, round.turn, round.active, spots]);
}

/** Player 0's chance after a move. If the round ends nothing, it is the chance that the hint says at the next bet. */
export function chanceOnEveryCard(start, firstMove) {
  const { rules, round } = start.game;
  const [upcard] = round.dealer;
  const draws = dealerDraws(rules, upcard, !rules.holeCard);
  const known = new Map();
  const remembered = (key, find) => known.get(key) ?? known.set(key, find()).get(key);

  function afterRound(ended) {
    if (isOver(ended)) return +(standings(ended).place <= (ended.format.winners ?? 1));
    return remembered(ended.rounds.at(-1).purses.join(), () => {
      let next = ended;
      while (playerToAct(next) !== 0) next = takeTurn(next, finish(deciding(next))).tournament;
      return finish(weighing(next))[0].chance;
    });
  }

  function afterMove(tournament, move, cards) {
    const played = takeTurn(withCards(tournament, cards), { move });
    if (played.events.filter(({ type }) => type === 'cardDealt').length > cards.length)
      return total(CARDS, ({ card, chance }) => chance * afterMove(tournament, move, [...cards, card]));
    const next = played.tournament;
    if (inRound(next.game))
      return remembered(keyOf(next), () => afterMove(next, finish(deciding(next)).move, []));
    return total(draws, ({ cards: [second, ...rest], chance }) => {
      const stacked = rules.holeCard
        ? withCards(tournament, [...cards, ...rest], second)
        : withCards(tournament, [...cards, second, ...rest]);
      return chance * afterRound(takeTurn(stacked, { move }).tournament);
    });
  }

  const withoutBlackjack = afterMove(start, firstMove, []);
  if (round.phase !== 'insurance' || !rules.holeCard) return withoutBlackjack;
  let peeked = takeTurn(withCards(start, [], 'TC'), { move: firstMove }).tournament;
  while (inRound(peeked.game)) peeked = takeTurn(peeked, finish(deciding(peeked))).tournament;
  return (9 * withoutBlackjack + 4 * afterRound(peeked)) / 13;
}
