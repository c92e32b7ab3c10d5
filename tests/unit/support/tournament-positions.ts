import { createTable, inRound, largestBet, legalMoves, purseOf } from '../../../src/core/engine/index.ts';
import { RandomStream, sha256Hex } from '../../../src/core/engine/random.ts';
import { ROOMS, TWELVE_ROUNDS } from '../../../src/core/tournament/rooms.ts';
import { playerToAct } from '../../../src/core/tournament/standings.ts';
import { takeTurn } from '../../../src/core/tournament/turn.ts';

const words = (text) => text.split(' ').filter(Boolean);

/** A tournament before the bets of `round`, counted from 1, with `button` to bet first and `cards` on top of the shoe. */
export function before(round, purses, { room = 0, button = 0, cards = '', seed = 'test' } = {}) {
  const [chips, ...others] = purses;
  const earlier = Array.from({ length: round - 1 }, (_, index) => ({
    spots: [],
    purses: index === round - 2 ? purses : [1000, 1000, 1000, 1000],
  }));
  const game = createTable({ rules: ROOMS[room].rules, seed, chips, others, stack: words(cards) });
  return {
    room,
    seed,
    format: TWELVE_ROUNDS,
    people: 1,
    game,
    firstButton: (button + 17 - round) % 4,
    bets: [],
    rounds: earlier,
  };
}

/** After bets and moves for whoever's turn it is, as in `100 50 10 10 stand hit`. */
export const after = (tournament, turns) =>
  words(turns).reduce(
    (each, word) =>
      takeTurn(each, Number(word) ? { move: 'deal', bet: Number(word) } : { move: word }).tournament,
    tournament,
  );

/** Every turn of one round, from all sorts of standings, with all sorts of bets and moves. */
export function* anyTurns(count) {
  const random = new RandomStream(sha256Hex('turns'));
  const pick = (items) => items[random.below(items.length)];
  for (let index = 0; index < count; index++) {
    const round = pick([2, 6, 9, 10, 11, 11, 12, 12, 12, 12, 13]);
    const spread = pick([20, 100, 390]);
    const purses = [0, 1, 2, 3].map(() => 1000 + 2.5 * (random.below(2 * spread) - spread));
    if (round === 13) purses[0] = purses[1 + random.below(3)] = Math.max(...purses);
    else if (random.below(5) === 0) purses[1 + random.below(3)] = 5;
    const setup = { room: random.below(5), button: random.below(4), seed: `turns ${index}` };
    // An ace as the fifth card is the upcard of a full table.
    let tournament = before(round, purses, { ...setup, cards: pick(['', '', '', 'AS 9H TD 7C AH']) });
    while (tournament.rounds.length < round || inRound(tournament.game)) {
      const player = playerToAct(tournament);
      yield { tournament, player, purses, round };
      const { game } = tournament;
      const bet = largestBet(Math.min(purseOf(game, player), 10 + 5 * random.below(pick([1, 20, 99]))));
      const command = inRound(game)
        ? {
            move: pick(
              ['stand', 'stand', ...legalMoves(game)].filter((move) => legalMoves(game).includes(move)),
            ),
          }
        : { move: 'deal', bet };
      tournament = takeTurn(tournament, command).tournament;
    }
  }
}
