import { inRound, largestBet, legalMoves, purseOf } from '../../../src/core/engine/index.ts';
import { RandomStream, sha256Hex } from '../../../src/core/engine/random.ts';
import { KNOCKOUT, TWELVE_ROUNDS } from '../../../src/core/tournament/rooms.ts';
import { emptyTournament } from '../../../src/core/tournament/setup.ts';
import { playerToAct } from '../../../src/core/tournament/standings.ts';
import { takeTurn } from '../../../src/core/tournament/turn.ts';

const words = (text) => text.split(' ').filter(Boolean);

/** A tournament before the bets of `round`, counted from 1, with `button` to bet first and `cards` on top of the shoe. */
export const before = (
  round,
  chips,
  { room = 0, button = 0, cards = '', seed = 'test', format = TWELVE_ROUNDS, people = 1 } = {},
) => emptyTournament({ room, seed, format, people, from: { round, chips, button, stack: words(cards) } });

/** After bets and moves for whoever's turn it is, as in `100 50 10 10 stand hit`. */
export const after = (tournament, turns) =>
  words(turns).reduce(
    (each, word) =>
      takeTurn(each, Number(word) ? { move: 'deal', bet: Number(word) } : { move: word }).tournament,
    tournament,
  );

/** A round that all stand in, against a dealer's 19. Each letter, in dealing order, is a win, a tie or a loss. */
export function withRound(tournament, results, bets) {
  const second = [...results].map((letter) => ({ W: 'KS', T: '9S', L: '8S' })[letter]);
  const cards = [...second.map(() => 'TS'), '9H', ...second, 'TH'];
  const { shoe } = tournament.game;
  const game = { ...tournament.game, shoe: { ...shoe, cards: [...cards, ...shoe.cards], dealt: 0 } };
  return after({ ...tournament, game }, `${bets} ${'stand '.repeat(results.length)}`);
}

/** Every turn of one round, from all sorts of standings, with all sorts of bets and moves. */
export function* anyTurns(count) {
  const random = new RandomStream(sha256Hex('turns'));
  const pick = (items) => items[random.below(items.length)];
  for (let index = 0; index < count; index++) {
    const [format, round, players] = pick([
      ...[
        [2, 4],
        [4, 4],
        [5, 3],
        [6, 3],
        [7, 2],
        [8, 2],
        [8, 2],
      ].map((each) => [KNOCKOUT, ...each]),
      [TWELVE_ROUNDS, 12, pick([3, 4])],
    ]);
    const spread = pick([20, 100, 390]);
    const playing = [0, ...random.shuffled([1, 2, 3])].slice(0, players);
    const purses = [0, 1, 2, 3].map((player) =>
      playing.includes(player) ? 1000 + 2.5 * (random.below(2 * spread) - spread) : 0,
    );
    const setup = { format, room: random.below(5), button: random.below(4), seed: `turns ${index}` };
    // The card after everyone's first is the upcard.
    const cards = pick(['', '', '', `${'9H TD 7C 5S'.slice(0, 3 * players)} AH`]);
    let tournament = before(round, purses, { ...setup, cards });
    while (tournament.rounds.length < round || inRound(tournament.game)) {
      const player = playerToAct(tournament);
      yield { tournament, player, purses, round };
      const { game } = tournament;
      const bet = largestBet(Math.min(purseOf(game, player), 10 + 5 * random.below(pick([1, 20, 99]))));
      const moves = legalMoves(game);
      const command = inRound(game)
        ? { move: pick(['stand', 'stand', ...moves].filter((move) => moves.includes(move))) }
        : { move: 'deal', bet };
      tournament = takeTurn(tournament, command).tournament;
    }
  }
}
