import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createGame,
  cutPosition,
  DECK,
  handValue,
  inRound,
  largestBet,
  legalMoves,
  mostSpots,
  MOVES,
  play,
  RULE_OPTIONS,
  spotNet,
  TABLES,
  tableView,
  viewAfter,
} from '../../../../src/core/engine/index.ts';
import { hint } from '../../../../src/core/strategy/index.ts';
import { anyChoices, anyRules, commandFor, seeded, sorted } from '../../support/support.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const pursesOf = (game) => [game.chips, ...game.others];
const handsOf = (round) => round.spots.flatMap((spot) => spot.hands);

function deepFreeze(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

/** As many of `seats`, each a player, as the table and their purses allow. */
function spotsFor(game, seats, choice) {
  const left = pursesOf(game);
  const spots = seats.slice(0, mostSpots(game.rules)).flatMap((seat, index) => {
    const player = seat % left.length;
    const bet = Math.min(10 + 5 * ((choice + 7 * index) % 20), largestBet(left[player]));
    if (bet < 10) return [];
    left[player] -= bet;
    return { player, bet };
  });
  return spots.length > 0 ? spots : [{ player: 0, bet: 10 }];
}

// Small shoes that are dealt deep run out in mid-round.
const shortShoes = anyRules.map((rules) => ({ ...rules, decks: rules.decks > 2 ? 2 : 1, penetration: 85 }));

const anyGame = (tables = fc.oneof(anyRules, shortShoes)) =>
  fc.record({
    rules: tables,
    seed: fc.string(),
    startsAtCutCard: fc.boolean(),
    chips: fc.constantFrom(300, 1000, 10_000),
    others: fc.array(fc.constantFrom(0, 27.5, 150, 400, 5000), { maxLength: 4 }),
    seats: fc.array(fc.nat(4), { minLength: 1, maxLength: 5, size: 'max' }),
    choices: anyChoices,
  });

function steps({ startsAtCutCard, seats, choices, ...setup }) {
  const list = [];
  let game = createGame(setup);
  if (startsAtCutCard) game.shoe = { ...game.shoe, dealt: cutPosition(game.rules) - 1 };
  for (const choice of choices) {
    const move = commandFor(game, choice)?.move;
    if (!move) break;
    const command = move === 'deal' ? { move, spots: spotsFor(game, seats, choice) } : { move };
    const result = play(deepFreeze(game), command);
    list.push({ before: game, command, ...result });
    game = result.game;
  }
  return list;
}

const RUNS = 80;

const atEveryStep = (check, tables) =>
  fc.assert(
    fc.property(anyGame(tables), (setup) => steps(setup).forEach(check)),
    seeded(RUNS),
  );

test('these games reach the rare corners', () => {
  const all = fc.sample(anyGame(), seeded(RUNS)).flatMap(steps);
  const reaches = (found) => all.some(({ game, events }) => found(game.round, events, game.rules));
  expect(reaches((round) => round.spots.length === 5)).toBe(true);
  expect(reaches((round) => round.spots.some(({ player, hands }) => player > 0 && hands.length > 2))).toBe(
    true,
  );
  for (const holeCard of [true, false]) {
    const at = (found) =>
      reaches((round, events, rules) => rules.holeCard === holeCard && found(round, events));
    expect(at((_, events) => events.some((event) => event.midRound))).toBe(true);
    expect(at((round) => round.spots.some(({ insurance }) => insurance?.net > 0))).toBe(true);
  }
});

test("each player's chips are conserved, in halves", () => {
  const atStake = ({ hands, insurance }) =>
    sum(hands.map((hand) => (hand.outcome ? 0 : hand.bet))) + (insurance?.net === null ? insurance.bet : 0);
  const spotsOf = (game, player) => game.round?.spots.filter((spot) => spot.player === player) ?? [];
  const worth = (game, player) => pursesOf(game)[player] + sum(spotsOf(game, player).map(atStake));
  atEveryStep(({ before, game, events }) => {
    const settled = events.filter(({ type }) => type === 'handSettled' || type === 'insuranceSettled');
    pursesOf(game).forEach((purse, player) => {
      const theirs = settled.filter(({ spot }) => game.round.spots[spot].player === player);
      expect(worth(game, player) - worth(before, player)).toBe(sum(theirs.map(({ net }) => net)));
      expect(purse >= 0 && Number.isInteger(purse * 2)).toBe(true);
    });
    expect(game.round.net).toBe(sum(spotsOf(game, 0).map(spotNet)));
    if (!inRound(game)) expect(sum(game.round.spots.map(atStake))).toBe(0);
  });
});

test('every finished hand is paid by its cards', () => {
  atEveryStep(({ game }) => {
    if (inRound(game)) return;
    const { dealer, spots } = game.round;
    // A blackjack outranks 21, and a bust is under every total.
    const rank = (cards, mayBeBlackjack) => {
      const { total } = handValue(cards);
      return total > 21 ? 0 : total + Number(mayBeBlackjack && total === 21 && cards.length === 2);
    };
    const theirs = rank(dealer, true);
    for (const { hands, insurance, bet } of spots) {
      if (insurance) expect(insurance.net).toBe(theirs === 22 ? bet : -bet / 2);
      for (const { cards, doubled, outcome, net } of hands) {
        const ours = rank(cards, hands.length === 1);
        const odds = ours < 22 ? 1 : { '3:2': 1.5, '6:5': 1.2 }[game.rules.blackjackPays];
        const result = ours === 0 ? -1 : Math.sign(ours - theirs) * odds;
        expect(net).toBeCloseTo(bet * (doubled ? 2 : 1) * (outcome === 'surrender' ? -0.5 : result), 9);
      }
    }
  });
});

test('no card is lost or doubled', () => {
  atEveryStep(({ game, retiredShoes }) => {
    const { shoe, rules, round } = game;
    const all = Array(rules.decks).fill(DECK).flat();
    const hands = handsOf(round);
    const cards = [
      ...round.dealer,
      ...(round.hole ? [round.hole] : []),
      ...hands.flatMap((hand) => hand.cards),
    ];
    const carriedOver = all.length - shoe.cards.length;
    const ids = [...round.dealerIds, ...hands.flatMap((hand) => hand.ids)];
    const inOrder = cards.map((_, id) => cards[ids.indexOf(id)]);
    expect(sorted([...shoe.cards, ...inOrder.slice(0, carriedOver)])).toBe(sorted(all));
    const drawn = [...retiredShoes, shoe].flatMap((each) => each.cards.slice(0, each.dealt));
    const fromTheseShoes = Math.min(drawn.length, inOrder.length);
    expect(drawn.slice(-fromTheseShoes)).toEqual(inOrder.slice(-fromTheseShoes));
  });
});

test.each(RULE_OPTIONS.decks)('the most spots at %i decks cannot hold every card', (decks) => {
  // With aces as 1, a hand ends on 20 and a ten at most, and the dealer on 16 and a ten.
  for (const maxHands of RULE_OPTIONS.maxHands) {
    const hands = mostSpots({ ...TABLES.classic, decks, maxHands }) * maxHands;
    expect(30 * hands + 26).toBeLessThan(340 * decks);
  }
});

test('a full table that splits and hits all it can always gets a card', () => {
  const greedy = ['split', 'hit', 'decline', 'stand'];
  const neverRunsOut = (rules, seed) => {
    const spots = Array(mostSpots(rules)).fill({ player: 0, bet: 10 });
    let game = createGame({ rules, seed, chips: 1e6 });
    for (let step = 0; step < 400; step++) {
      const move = greedy.find((each) => legalMoves(game).includes(each)) ?? 'deal';
      game = play(game, { move, spots }).game;
      expect(game.shoe.dealt).toBeLessThanOrEqual(game.shoe.cards.length);
    }
  };
  fc.assert(fc.property(shortShoes, fc.string(), neverRunsOut), seeded(30));
});

test('the same seed replays the same game', () => {
  fc.assert(
    fc.property(anyGame(), (setup) => {
      expect(JSON.stringify(steps(setup))).toBe(JSON.stringify(steps(setup)));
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

/** `before`, with other cards for all that `game` still hides. None of them makes a dealer's blackjack. */
function withOtherSecrets(before, game) {
  const swap = (card) => (card === '5C' ? '6D' : '5C');
  const dealsHole = !inRound(before) && game.rules.holeCard;
  const holeAt = dealsHole ? before.shoe.dealt + 2 * game.round.spots.length + 1 : -1;
  const hidden = (index) => index >= game.shoe.dealt || index === holeAt;
  const cards = before.shoe.cards.map((card, index) => (hidden(index) ? swap(card) : card));
  const round = before.round?.hole ? { ...before.round, hole: swap(before.round.hole) } : before.round;
  return { ...before, round, shoe: { ...before.shoe, cards, salt: 'other', nextKey: 'ab'.repeat(32) } };
}

test('neither events nor the view depend on the hole card or the shoe', () => {
  atEveryStep(({ before, command, game, events, retiredShoes }) => {
    if (!inRound(game) || retiredShoes.length > 0) return;
    const other = play(withOtherSecrets(before, game), command);
    expect(other.game.round.hole !== game.round.hole).toBe(game.rules.holeCard);
    expect(other.events).toEqual(events);
    expect(tableView(other.game)).toEqual(tableView(game));
  });
});

test('the hint is legal and blind to the hole card and the shoe', () => {
  const oneDeck = { ...TABLES.casino, decks: 1, resplitAces: true, doubleOn: '10-11' };
  atEveryStep(
    ({ game }) => {
      if (!inRound(game)) return;
      expect(legalMoves(game)).toContain(hint(game));
      expect(hint(withOtherSecrets(game, game))).toBe(hint(game));
    },
    fc.constantFrom(TABLES.classic, TABLES.casino, TABLES.european, oneDeck, { ...oneDeck, holeCard: false }),
  );
});
