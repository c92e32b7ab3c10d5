import { describe, expect, test } from 'vitest';
import { Analyst } from '../../../../src/coach/analyst.ts';
import {
  handValue,
  inRound,
  isBlackjack,
  legalMoves,
  play,
  tableView,
} from '../../../../src/core/engine/index.ts';
import { ROOMS, suggest } from '../../../../src/core/tournament/index.ts';
import { orderOf } from '../../../../src/core/tournament/standings.ts';
import { moveByChart } from '../../../../src/core/tournament/thinking/decide.ts';
import { positionOf } from '../../../../src/core/tournament/thinking/position.ts';
import { betReason } from '../../../../src/features/tournament/hint/bet-reason.ts';
import { tournamentHint } from '../../../../src/features/tournament/hint/hint.ts';
import { isLocked, offChartReason } from '../../../../src/features/tournament/hint/move-reason.ts';
import english from '../../../../src/features/tournament/words/en.ts';
import { t } from '../../../../src/text/translate.ts';
import { after, anyTurns, before } from '../../support/tournament-positions.ts';

const analyst = new Analyst(async () => {});
const ownTurns = [...anyTurns(1200)].filter(({ player }) => player === 0);
const earlyTurns = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((round) =>
  [0, 1, 2, 3, 4].flatMap((room) =>
    [0, 1, 2, 3].flatMap((button) =>
      [1000, 1097.5].map((leader) => {
        const purses = [1000, 950, leader, 900].map((each) => (round === 1 ? 1000 : each));
        const bets = '25 '.repeat((4 - button) % 4);
        return { tournament: after(before(round, purses, { room, button }), bets), purses, round };
      }),
    ),
  ),
);

/** The rival and the figure that a sentence names. */
function read(text, { room }) {
  const name = text.match(/Jack|Queen|King/)?.[0];
  return {
    rival: 1 + ROOMS[room].rivals.findIndex(([rank]) => rank === name?.[0]),
    figures: text.match(/\d[\d,]*(\.\d)?/g)?.map((figure) => Number(figure.replaceAll(',', ''))) ?? [],
  };
}

/** Holds a reason to the claim of its id, and notes that the claim was met. */
function check(claims, met, reason, facts, tournament) {
  const text = t(reason);
  const id = reason.id.replace('tactic.', '');
  const { rival, figures } = read(text, tournament);
  if (!claims[id](facts(rival), ...figures) || figures.some((figure) => figure <= 0) || text.length > 80)
    expect.fail(`“${text}” is false or too long, given ${JSON.stringify(facts(rival))}`);
  met.add(id);
}

/** The figure that a style's lesson must name, and the numbers that it may give. */
const STYLE_FACTS = {
  timid: ['JH', 25],
  steady: ['KD', 50],
  sprinter: ['QC', 10],
  reckless: ['JS', 50, 250],
  chaser: ['KC'],
  hopeful: ['QD'],
  measured: ['JC', 1, 20],
  copycat: ['KH'],
  shadow: ['QH'],
  patient: ['JD'],
  contrary: ['KS', 100, 100, 10],
  climber: ['QS'],
};

const BET_CLAIMS = {
  ...Object.fromEntries(
    Object.entries(STYLE_FACTS).map(([style, facts]) => [
      `style.${style}`,
      ({ figure, chips }, ...figures) => chips >= 10 && [figure, ...figures].join() === facts.join(),
    ]),
  ),
  // A rival can at most double their chips, or be paid 3 to 2 on 500.
  locked: ({ own, bet, all, round, mostBets }) =>
    round >= 12 &&
    all.every(
      ({ chips, stake = Math.min(500, chips) }) =>
        own - bet > chips + Math.max(1.5 * stake, stake * Math.min(mostBets, Math.floor(chips / stake))),
    ),
  wait: ({ bet, round }) => bet === 10 && round === 1,
  edge: ({ bet }) => bet === 10,
  dueFirst: ({ lastOrder }) => lastOrder[0] === 0,
  dueLast: ({ lastOrder }) => lastOrder.at(-1) === 0,
  dueBefore: ({ lastOrder, rival }) => lastOrder.indexOf(rival) > lastOrder.indexOf(0),
  soon: ({ own, chips, most, round }, gap) => round === 7 && chips === most && gap === chips - own,
  waitAhead: ({ own, bet, chips, most }, lead) => bet === 10 && chips === most && lead === own - most,
  waitLevel: ({ own, chips, most }) => own === chips && chips === most,
  waitButton: ({ all, round, nextOrder }) =>
    round < 12 && all.every(({ stake }) => !stake) && nextOrder.at(-1) === 0,
  waitBehind: ({ own, chips, most, round }, gap) =>
    round < 12 && chips === most && gap === chips - own && gap < Math.min(500, own),
  waitFar: ({ own, chips, most, round }, gap) =>
    round < 12 && chips === most && gap === chips - own && gap >= Math.min(500, own - (own % 5)),
  bigNow: ({ own, bet, chips, most, round }, rounds, total, theirs) =>
    rounds === 12 - round && own - bet >= 10 && total === own + bet && theirs === chips && chips === most,
  lastLead: ({ own, bet, chips, most, round }, total, theirs) =>
    round === 11 && total === own + bet && theirs === chips && chips === most && total > most,
  threat: ({ own, bet, chips, stake, most }, theirs, total) =>
    theirs === chips + stake && theirs > Math.max(own, most) && total === own + bet && total > theirs,
  passDouble: ({ own, bet, chips, stake, most }) =>
    own <= chips && chips === most && own + bet > chips + 2 * stake,
  needLoss: ({ own, bet, chips, stake }, gap) => !stake && gap === chips - own && bet <= gap,
  needLuck: ({ own, bet, chips, stake, round }) => round >= 12 && own + bet <= chips - stake,
  farBehind: ({ own, chips, round }, gap) =>
    gap === chips - own && own * 2.5 ** Math.max(1, 13 - round) < chips,
  bothWays: ({ own, bet, all }) =>
    all.every(({ chips, stake }) => own + bet > chips + stake && own - bet > chips - stake),
  pass: ({ own, bet, chips, stake, most }, by) =>
    own <= chips && chips === most && by === own + bet - chips - stake,
  cover: ({ own, bet, chips, stake }, by) => own > chips && by === own + bet - chips - stake,
  coverDouble: ({ own, bet, chips, stake }) => own > chips && own + bet > chips + 2 * stake,
  coverAny: ({ own, bet, chips, stake }) =>
    !stake && own > chips && own + bet > chips + Math.min(500, chips - (chips % 5)),
  keepLead: ({ own, bet, chips, most }, by) => chips === most && by === own - bet - chips,
  low: ({ own, bet, chips, stake, all }, by) =>
    all.every((each) => own - bet > each.chips - (each.stake ?? 10)) && by === own - bet - (chips - stake),
  holdBack: ({ own, bet, chips, stake }, by) => 2 * bet <= own && by === own + 2 * bet - chips - stake,
  holdBackFar: ({ own, bet, chips }) => 2 * bet <= own && own + 2 * bet > chips,
  before: ({ own, bet, chips, stake }, by) => !stake && by === own + bet - chips,
  extra: ({ own, bet, chips, stake, round }) => round > 12 && own === chips && !stake && 2 * bet <= own,
  opposite: ({ own, bet, chips, stake }, by) => by === own + bet - (chips - stake),
  closeGap: ({ own, bet, chips }, gap, total) => gap === chips - own && bet <= gap && total === own + bet,
  extend: ({ own, bet, chips, most }, lead, total) =>
    chips === most && lead === own - most && total === own + bet,
};

const MOVE_CLAIMS = {
  needTwo: ({ own, other, bet }) => other.isWaiting && own.won <= other.won && own.won + bet > other.won,
  needTwoFixed: ({ own, other, bet }, total) =>
    !other.isWaiting && total === other.lost && own.won <= total && own.won + bet > total,
  oneIsEnough: ({ own, other }, by) => other.isWaiting && by === own.won - other.won,
  oneIsEnoughFixed: ({ own, other }, by) => !other.isWaiting && by === own.won - other.lost,
  outdraw: ({ own, other }, total) =>
    total === own.totals[0] &&
    other.won > own.won &&
    [17, 18, 19, 20].every((dealer) => total <= dealer || other.totals.every((each) => each > dealer)),
  surrender: ({ own, other, bet }, total) => total === own.lost + bet / 2 && total > other.lost,
  insure: ({ insured, rival }) => insured('KS')[0] > insured('KS')[rival],
  evenMoney: ({ insured }, total) => insured('KS')[0] === total && insured('9S')[0] === total,
  offChart: () => true,
};

/** By the engine: the purses if all insure who can, then stand, and the dealer's second card is `card`. */
function afterInsuring({ round, shoe, ...rest }, card) {
  const next = { ...shoe, cards: shoe.cards.with(shoe.dealt, card) };
  let game = { ...rest, shoe: next, round: { ...round, hole: round.hole && card } };
  while (inRound(game))
    game = play(game, { move: game.round.phase === 'insurance' ? 'insure' : 'stand' }).game;
  return tableView(game).purses;
}

describe('every reason is true of its position', () => {
  const met = new Set();

  test('for any bet', () => {
    for (const { tournament, purses, round } of [
      ...earlyTurns,
      ...ownTurns.filter((turn) => !inRound(turn.tournament.game)),
    ]) {
      const own = purses[0];
      const [nextOrder, lastOrder] = [round, 11].map((index) => orderOf(tournament, index));
      const seen = (player) => ({
        chips: purses[player],
        stake: tournament.bets.find((each) => each.player === player)?.bet,
      });
      const all = [1, 2, 3].map(seen).filter(({ chips }) => chips >= (round > 12 ? own : 10));
      const most = Math.max(...all.map(({ chips }) => chips));
      for (const bet of [10, 45, 185, 500].filter((each) => each <= own)) {
        const facts = (rival) => ({
          own,
          bet,
          all,
          most,
          round,
          rival,
          nextOrder,
          lastOrder,
          figure: ROOMS[tournament.room].rivals[rival - 1],
          mostBets: 2 * tournament.game.rules.maxHands,
          ...seen(rival),
        });
        check(BET_CLAIMS, met, betReason(positionOf(tournament), bet, round > 12), facts, tournament);
      }
    }
  });

  test('for any move off the chart', () => {
    for (const { tournament } of ownTurns.filter((turn) => inRound(turn.tournament.game))) {
      const view = tableView(tournament.game);
      const seen = (player) => {
        const hands = view.spots
          .find((spot) => spot.player === player)
          .hands.filter(({ outcome }) => !outcome);
        const lost = view.purses[player];
        const won = hands.reduce((sum, hand) => sum + hand.bet * (isBlackjack(hand) ? 2.5 : 2), lost);
        return {
          lost,
          won,
          isWaiting: hands.length > 0,
          totals: hands.map(({ cards }) => handValue(cards).total),
        };
      };
      const insured = (card) => afterInsuring(tournament.game, card);
      const facts = (rival) => ({
        own: seen(0),
        other: seen(rival),
        rival,
        bet: view.spots[view.turn].bet,
        insured,
      });
      const byChart = moveByChart(tournament);
      for (const move of legalMoves(tournament.game).filter((each) => each !== byChart))
        check(
          MOVE_CLAIMS,
          met,
          offChartReason(positionOf(tournament), view, move, byChart),
          facts,
          tournament,
        );
    }
  });

  test('and each was met', () => {
    const reasons = Object.keys(english).flatMap(
      (id) => id.match(/^tactic\.(?!bet|move|chance)(.*)/)?.[1] ?? [],
    );
    expect(reasons.filter((id) => !met.has(id))).toEqual([]);
  });
});

test('a move that is called a locked win wins, however well the rivals draw', () => {
  let locked = 0;
  for (const { tournament } of ownTurns) {
    const move = inRound(tournament.game) && legalMoves(tournament.game).at(-1);
    if (!move || !isLocked(positionOf(tournament), tableView(tournament.game), move)) continue;
    locked++;
    for (const card of ['AS', '4S', '5S', '6S', '8S', 'TS']) {
      const { shoe } = tournament.game;
      let { game } = play(
        { ...tournament.game, shoe: { ...shoe, cards: shoe.cards.map(() => card) } },
        { move },
      );
      while (inRound(game)) {
        const isOwn = game.round.spots[game.round.turn].player === 0;
        const wanted = isOwn ? ['decline', 'hit', 'stand'] : ['insure', 'split', 'double', 'stand'];
        ({ game } = play(game, { move: wanted.find((each) => legalMoves(game).includes(each)) }));
      }
      for (const { player } of game.round.spots.filter((spot) => spot.player !== 0))
        expect(game.chips).toBeGreaterThan(game.others[player - 1]);
    }
  }
  expect(locked).toBeGreaterThan(10);
});

describe('the hint', () => {
  const said = async (tournament) => {
    const { title, text } = await tournamentHint(analyst, tournament);
    return `${t(title)}: ${t(text)}`;
  };
  const againstBlackjacks = (purses, own, bet, round = 12) =>
    after(
      before(round, purses, { button: 1, cards: `AS AH AD ${own[0]}C 6H KS KH KD ${own[1]}S QS` }),
      `10 10 10 ${bet}`,
    );

  test('is the package’s, fits the band, and marks its chance as an estimate', async () => {
    for (const { tournament } of ownTurns.slice(0, 16)) {
      const { title, text, ...command } = await tournamentHint(analyst, tournament);
      expect(command).toEqual(suggest(tournament));
      expect(t(title)).toContain(command.bet ?? '');
      expect(t(text)).toMatch(/ 1st place: about \d+%\.$|% or (less|more)\.$|^Nobody can catch you[^%]*$/);
      // The chart’s own reasons are shared with the table, and some are longer.
      expect(t(text).length).toBeLessThanOrEqual(text[0].id.startsWith('tactic.') ? 104 : 116);
    }
  });

  test.each([0, 1, 2, 3, 4])('has a different reason for each early round in room %i', (room) => {
    const reasons = [1, 2, 3, 4, 5, 6, 7].map((round) =>
      t(betReason(positionOf(before(round, [1000, 950, 1100, 900], { room })), 10, false)),
    );
    expect(new Set(reasons).size).toBe(7);
  });

  test('explains a big bet by the leader, and a small one far behind by the gap', () => {
    const reason = (round, purses, bet) =>
      t(betReason(positionOf(after(before(round, purses, { button: 1 }), '10 150 10')), bet, false));
    expect(reason(8, [1000, 900, 980, 1097.5], 495)).toBe(
      'Bet big with 4 rounds to recover. A win makes 1,495; the Queen has 1,097.5.',
    );
    expect(reason(9, [505, 900, 980, 1110], 10)).toMatch(
      /^No bet covers a gap of 605. Save your big bet: the Queen/,
    );
  });

  test('warns when a loss puts you out', async () => {
    const behindWith = (chips) => said(before(11, [chips, 1100, 1200, 1100]));
    expect(await behindWith(470)).toMatch(/^Bet all 470: out if you lose:/);
    expect(await behindWith(505)).toMatch(/^Bet 500: out if you lose:/);
  });

  test('bets enough to pass a leader who has bet small', async () => {
    const tournament = after(before(12, [1000, 500, 1150, 500], { button: 1 }), '10 25 10');
    const { bet } = suggest(tournament);
    expect(await said(tournament)).toMatch(/^Bet \d+: .* the King/);
    expect(bet).toBeGreaterThan(175);
  });

  test('bets to lead whether all win or all lose, when it can', async () =>
    expect(await said(after(before(12, [1100, 500, 1000, 500], { button: 1 }), '10 300 10'))).toContain(
      'If everyone wins, or everyone loses, you stay first.',
    ));

  test('bets the least on a locked win, and adds no second bet to one', async () => {
    expect(await said(before(12, [2000, 600, 500, 400]))).toBe(
      'Bet 10: Nobody can catch you now, even if you lose.',
    );
    expect(await said(againstBlackjacks([1150, 1000, 500, 500], '65', 100))).toMatch(
      /^Stand: this leaves the chart: Nobody can catch you/,
    );
  });

  test('doubles a stiff hand when one bet can’t win', async () =>
    expect(await said(againstBlackjacks([1000, 500, 1400, 500], 'T3', 300))).toMatch(
      /^Double: this leaves the chart: The King has 1,415. Winning one bet does not put you ahead, but two do./,
    ));

  test('insures a blackjack that wins the tournament at even money', async () => {
    const start = before(12, [1000, 500, 1040, 500], {
      room: 1,
      button: 1,
      cards: '9S 9H 9D AC AH KS KH KD QS 7S',
    });
    expect(await said(after(start, '10 10 10 200 decline decline decline'))).toMatch(
      /^Insure: this leaves the chart: Even money brings you up to 1,200/,
    );
  });
});
