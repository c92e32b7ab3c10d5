import { createCipheriv, createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import {
  createGame,
  DECK,
  inRound,
  play,
  shoeFingerprint,
  shoeText,
  TABLES,
} from '../../../../src/core/engine/index.ts';
import { RandomStream, sha256Hex } from '../../../../src/core/engine/random.ts';
import { sorted, words } from '../../support/support.ts';

const oneDeck = { ...TABLES.classic, decks: 1 };
const chiSquare = (counts, expected) =>
  counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);

test("the stream is OpenSSL's ChaCha20, across refills", () => {
  const key = sha256Hex('key');
  const expected = createCipheriv('chacha20', Buffer.from(key, 'hex'), Buffer.alloc(16)).update(
    Buffer.alloc(2000),
  );
  expect(new RandomStream(key).hex(2000)).toBe(expected.toString('hex'));
});

test('every card is as likely in every place', () => {
  const shuffles = 20_800;
  const counts = Array(52 * 52).fill(0);
  for (let seed = 0; seed < shuffles; seed++) {
    const { cards } = createGame({ rules: oneDeck, seed: `seed ${seed}` }).shoe;
    cards.forEach((card, place) => counts[DECK.indexOf(card) * 52 + place]++);
  }
  // Rows and columns are fixed, which leaves 51 x 51 degrees of freedom, scaled by 52/51.
  const statistic = (chiSquare(counts, shuffles / 52) * 51) / 52;
  expect(Math.abs(statistic - 2601)).toBeLessThan(4 * Math.sqrt(2 * 2601));
});

test('all 120 orders of five cards are as likely', () => {
  const random = new RandomStream(sha256Hex('orders'));
  const counts = new Map();
  for (let i = 0; i < 120_000; i++) {
    const order = random.shuffled([1, 2, 3, 4, 5]).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(120);
  // The 99.9th percentile of chi-square with 119 degrees of freedom.
  expect(chiSquare([...counts.values()], 1000)).toBeLessThan(172.4);
});

test('a bound that does not divide the range gets no bias', () => {
  const random = new RandomStream(sha256Hex('bias'));
  const low = Array.from({ length: 20_000 }, () => random.below(43_690)).filter((draw) => draw < 21_845);
  // Taking the remainder alone would give two thirds.
  expect(low.length / 20_000).toBeCloseTo(0.5, 1);
});

function playOut(start, bet) {
  let result = play(start, { move: 'deal', bet });
  while (inRound(result.game)) result = play(result.game, { move: 'stand' });
  return result;
}

test('the shoe is replaced after the round that takes its 234th card, whatever the bets', () => {
  const nextShoes = [10, 55].map((bet) => {
    let game = createGame({ rules: TABLES.classic, seed: 'cut', chips: 1e6 });
    for (;;) {
      expect(game.shoe.dealt).toBeLessThan(234);
      const result = playOut(game, bet);
      if (result.retiredShoes.length > 0) {
        expect(result.retiredShoes[0].dealt).toBeGreaterThanOrEqual(234);
        expect(result.retiredShoes[0]).not.toHaveProperty('nextKey');
        return result.game.shoe;
      }
      game = result.game;
    }
  });
  expect(nextShoes[0]).toMatchObject({ number: 2, dealt: 0 });
  expect(nextShoes[1]).toEqual(nextShoes[0]);
});

test.each([
  [1, 50, 26],
  [1, 65, 33],
  [1, 85, 44],
  [2, 65, 67],
  [6, 75, 234],
  [6, 85, 265],
  [8, 65, 270],
])('%i decks dealt to %i%% are shuffled once card %i is out', (decks, penetration, cut) => {
  const start = createGame({ rules: { ...TABLES.classic, decks, penetration }, seed: 'cut' });
  // A blackjack makes a round of exactly four cards.
  const roundEndingAt = (last) => {
    const cards = start.shoe.cards.toSpliced(last - 4, 4, ...words('AS 6H KD 5C'));
    const { events } = playOut({ ...start, shoe: { ...start.shoe, cards, dealt: last - 4 } }, 10);
    return events.map(({ type }) => type).filter((type) => /cut|shoe/.test(type));
  };
  expect(roundEndingAt(cut - 1)).toEqual([]);
  expect(roundEndingAt(cut)).toEqual(['cutCardReached', 'shoeShuffled']);
  expect(roundEndingAt(cut + 3)).toEqual(['cutCardReached', 'shoeShuffled']);
});

test('a shoe that runs out goes on with the discards, then is replaced', () => {
  const last = words('2S 7H 2D 9C 2H 2C AS AH AD AC 3S 3H 4S 4H');
  const cards = [...DECK.filter((card) => !last.includes(card)), ...last];
  const start = createGame({ rules: oneDeck, seed: 'short', stack: cards });
  let result = play({ ...start, shoe: { ...start.shoe, dealt: 38 } }, { move: 'deal', bet: 10 });
  for (const move of words('split split split hit hit hit hit stand hit hit'))
    result = play(result.game, { move });
  expect(result.game.shoe).toMatchObject({ number: 1, dealt: 52 });

  result = play(result.game, { move: 'stand' });
  expect(result.events).toContainEqual({ type: 'shoeShuffled', number: 2, size: 38, midRound: true });
  expect(sorted(result.game.shoe.cards)).toBe(sorted(cards.slice(0, 38)));
  while (inRound(result.game)) result = play(result.game, { move: 'stand' });
  expect([result.game.shoe.number, result.game.shoe.cards.length]).toEqual([3, 52]);
});

test('the fingerprint is the SHA-256 of the salt and the whole order', () => {
  const { shoe } = createGame({ rules: oneDeck, seed: 'print' });
  expect(shoeText(shoe)).toMatch(/^[0-9a-f]{32}:(\w\w,){51}\w\w$/);
  expect(shoeFingerprint(shoe)).toBe(createHash('sha256').update(shoeText(shoe)).digest('hex'));
});
