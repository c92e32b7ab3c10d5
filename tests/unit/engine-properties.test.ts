import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createGame,
  DECK,
  inRound,
  legalMoves,
  MOVES,
  play,
  tableView,
  viewAfter,
} from '../../src/engine/index.ts';
import { TABLES } from '../../src/engine/index.ts';
import { hint } from '../../src/strategy/index.ts';
import { anyChoices, anyRules, commandFor, seeded, sorted } from './support.ts';

function deepFreeze(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

function steps(rules, seed, choices) {
  const list = [];
  let game = createGame({ rules, seed });
  for (const choice of choices) {
    const command = commandFor(game, choice);
    if (!command) break;
    const result = play(deepFreeze(game), command);
    list.push({ before: game, command, ...result });
    game = result.game;
  }
  return list;
}

const atEveryStep = (check, tables = anyRules) =>
  fc.assert(
    fc.property(tables, fc.string(), anyChoices, (...setup) => steps(...setup).forEach(check)),
    seeded(60),
  );

const onTable = ({ round }) => [...round.dealer, ...round.hands.flatMap((hand) => hand.cards)];

test('chips are conserved, in halves', () => {
  const worth = (game) =>
    game.chips + (game.round?.hands ?? []).reduce((sum, hand) => sum + (hand.outcome ? 0 : hand.bet), 0);
  atEveryStep(({ before, game, events }) => {
    const settled = events.filter(({ type }) => type === 'handSettled' || type === 'insuranceSettled');
    expect(worth(game) - worth(before)).toBe(settled.reduce((sum, { net }) => sum + net, 0));
    expect(game.chips).toBeGreaterThanOrEqual(0);
    expect((game.chips * 2) % 1).toBe(0);
  });
});

test('no card is lost or doubled', () => {
  atEveryStep(({ game, retiredShoes }) => {
    const { shoe, rules, round } = game;
    const all = Array(rules.decks).fill(DECK).flat();
    const cards = onTable(game);
    const carriedOver = all.length - shoe.cards.length;
    const ids = [...round.dealerIds, ...round.hands.flatMap((hand) => hand.ids)];
    const inOrder = cards.map((_, id) => cards[ids.indexOf(id)]);
    expect(sorted([...shoe.cards, ...inOrder.slice(0, carriedOver)])).toBe(sorted(all));
    const drawn = [...retiredShoes, shoe].flatMap((each) => each.cards.slice(0, each.dealt));
    const fromTheseShoes = Math.min(drawn.length, inOrder.length);
    expect(drawn.slice(-fromTheseShoes)).toEqual(inOrder.slice(-fromTheseShoes));
  });
});

test('the same seed replays the same game', () => {
  fc.assert(
    fc.property(anyRules, fc.string(), anyChoices, (...setup) => {
      expect(JSON.stringify(steps(...setup))).toBe(JSON.stringify(steps(...setup)));
    }),
    seeded(20),
  );
});

test('a game survives JSON at every step', () => {
  atEveryStep(({ before, command, game, events }) => {
    const again = play(JSON.parse(JSON.stringify(before)), command);
    expect(again.events).toEqual(events);
    expect(JSON.stringify(again.game)).toBe(JSON.stringify(game));
  });
});

test('the events retell the view', () => {
  atEveryStep(({ before, game, events }) => {
    expect(events.reduce(viewAfter, tableView(before))).toEqual(tableView(game));
  });
});

test('exactly the moves that are not listed throw', () => {
  atEveryStep(({ game }) => {
    const accepted = MOVES.filter((move) => {
      try {
        return play(game, { move, bet: 10 });
      } catch (error) {
        return error.name !== 'IllegalPlayError';
      }
    });
    expect(accepted).toEqual(legalMoves(game));
  });
});

/** The same game with another hole card and other undealt cards, none of which makes a dealer blackjack. */
function withOtherSecrets(before, game) {
  const swap = (card) => (card === '5C' ? '6D' : '5C');
  const holeAt = before.shoe.dealt + 3;
  const hidden = (index) => index >= game.shoe.dealt || (!inRound(before) && index === holeAt);
  const cards = before.shoe.cards.map((card, index) => (hidden(index) ? swap(card) : card));
  const round = inRound(before)
    ? { ...before.round, dealer: [before.round.dealer[0], swap(before.round.dealer[1])] }
    : before.round;
  return { ...before, round, shoe: { ...before.shoe, cards, salt: 'other', nextKey: 'ab'.repeat(32) } };
}

test('neither events nor the view depend on the hole card or the shoe', () => {
  atEveryStep(({ before, command, game, events, retiredShoes }) => {
    if (!inRound(game) || retiredShoes.length > 0) return;
    const other = play(withOtherSecrets(before, game), command);
    expect(other.game.round.dealer[1]).not.toBe(game.round.dealer[1]);
    expect(other.events).toEqual(events);
    expect(tableView(other.game)).toEqual(tableView(game));
  });
});

test('the hint is legal and blind to the hole card and the shoe', () => {
  atEveryStep(
    ({ game }) => {
      if (!inRound(game)) return;
      expect(legalMoves(game)).toContain(hint(game));
      expect(hint(withOtherSecrets(game, game))).toBe(hint(game));
    },
    fc.constantFrom(TABLES.classic, TABLES.casino, {
      ...TABLES.casino,
      decks: 1,
      resplitAces: true,
      doubleOn: '10-11',
    }),
  );
});
