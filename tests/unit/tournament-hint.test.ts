import { describe, expect, test } from 'vitest';
import { Analyst } from '../../src/coach/analyst.ts';
import { betReason } from '../../src/coach/tournament/bet-reason.ts';
import { judgeInTournament, tournamentHint } from '../../src/coach/tournament/hint.ts';
import { isLocked, offChartReason } from '../../src/coach/tournament/move-reason.ts';
import { handValue, inRound, isBlackjack, legalMoves, play, tableView } from '../../src/engine/index.ts';
import english from '../../src/text/en/rivals.ts';
import { t } from '../../src/text/translate.ts';
import { ROOMS, suggest } from '../../src/tournament/index.ts';
import { moveByChart } from '../../src/tournament/thinking/decide.ts';
import { positionOf } from '../../src/tournament/thinking/position.ts';
import { after, anyTurns, before } from './tournament-positions.ts';

const analyst = new Analyst(async () => {});
const ownTurns = [...anyTurns(1200)].filter(({ player }) => player === 0);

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
  if (!claims[id](facts(rival), ...figures) || figures.some((figure) => figure <= 0) || text.length > 86)
    expect.fail(`“${text}” is false or too long, given ${JSON.stringify(facts(rival))}`);
  met.add(id);
}

const BET_CLAIMS = {
  // A rival can at most double their chips, or be paid 3 to 2 on 500.
  locked: ({ own, bet, all, round, mostBets }) =>
    round >= 12 &&
    all.every(
      ({ chips, stake = Math.min(500, chips) }) =>
        own - bet > chips + Math.max(1.5 * stake, stake * Math.min(mostBets, Math.floor(chips / stake))),
    ),
  wait: ({ round }, rounds) => rounds === 13 - round,
  waitAhead: ({ own, bet, most }, lead) => bet === 10 && lead === own - most,
  waitBehind: ({ own, chips, most, round }, gap) => round < 12 && chips === most && gap === chips - own,
  farBehind: ({ own, chips, round }, gap) =>
    gap === chips - own && own * 2.5 ** Math.max(1, 13 - round) < chips,
  bothWays: ({ own, bet, all }) =>
    all.every(({ chips, stake }) => own + bet > chips + stake && own - bet > chips - stake),
  pass: ({ own, bet, chips, stake }, by) => own <= chips && by === own + bet - chips - stake,
  cover: ({ own, bet, chips, stake }, by) => own > chips && by === own + bet - chips - stake,
  coverDouble: ({ own, bet, chips, stake }) => own > chips && own + bet > chips + 2 * stake,
  coverAny: ({ own, bet, chips, stake }) =>
    !stake && own > chips && own + bet > chips + Math.min(500, chips - (chips % 5)),
  keepLead: ({ own, bet, chips }, by) => by === own - bet - chips,
  low: ({ own, bet, chips, stake }, by) => by === own - bet - (chips - stake),
  holdBack: ({ own, bet, chips, stake }, by) => 2 * bet <= own && by === own + 2 * bet - chips - stake,
  holdBackFar: ({ own, bet, chips }) => 2 * bet <= own && own + 2 * bet > chips,
  before: ({ own, bet, chips, stake }, by) => !stake && by === own + bet - chips,
  extra: ({ own, bet, chips, stake, round }) => round > 12 && own === chips && !stake && 2 * bet <= own,
  opposite: ({ own, bet, chips, stake }, by) => by === own + bet - (chips - stake),
  closeGap: ({ own, bet, chips }, gap, total) => gap === chips - own && total === own + bet,
  extend: ({ own, bet, most }, total) => own > most && total === own + bet,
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
    for (const { tournament, purses, round } of ownTurns.filter((turn) => !inRound(turn.tournament.game))) {
      const own = purses[0];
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
    const reasons = Object.keys(english).flatMap((id) => id.match(/^tactic\.(?!bet$|chance)(.*)/)?.[1] ?? []);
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
      expect(t(title)).toContain(command.bet ? `Bet ${command.bet}` : '');
      expect(t(text)).toMatch(/ Chance of first place: about \d+%[\w ]*\.$/);
      expect(t(text).length).toBeLessThanOrEqual(125);
    }
  });

  test('keeps its chips early', async () =>
    expect(await said(before(1, [1000, 1000, 1000, 1000]))).toMatch(/^Bet 10: With 12 rounds to play/));

  test('bets enough to pass a leader who has bet small', async () => {
    const tournament = after(before(12, [1000, 500, 1150, 500], { button: 1 }), '10 25 10');
    const { bet } = suggest(tournament);
    expect(await said(tournament)).toContain(
      `Bet ${bet}: If you both win, you pass the King by ${bet - 175}.`,
    );
  });

  test('bets to lead whether all win or all lose, when it can', async () =>
    expect(await said(after(before(12, [1100, 500, 1000, 500], { button: 1 }), '10 300 10'))).toContain(
      'If everyone wins, or everyone loses, you stay first.',
    ));

  test('bets the least on a locked win, and adds no second bet to one', async () => {
    expect(await said(before(12, [2000, 600, 500, 400]))).toMatch(/^Bet 10: Nobody can catch you/);
    expect(await said(againstBlackjacks([1150, 1000, 500, 500], '65', 100))).toMatch(
      /^Stand: Nobody can catch you/,
    );
  });

  test('doubles a stiff hand when one bet can’t win', async () =>
    expect(await said(againstBlackjacks([1000, 500, 1400, 500], 'T3', 300))).toMatch(
      /^Double: The King has 1,415. Winning one bet does not put you ahead, but two do./,
    ));

  test('insures a blackjack that wins the tournament at even money', async () => {
    const start = before(12, [1000, 500, 1040, 500], {
      room: 1,
      button: 1,
      cards: '9S 9H 9D AC AH KS KH KD QS 7S',
    });
    expect(await said(after(start, '10 10 10 200 decline decline decline'))).toMatch(
      /^Insure: Even money brings you up to 1,200/,
    );
  });

  test('a move off the chart is a mistake unless the standings call for it', async () => {
    const cost = async (purses, move, round) =>
      (await judgeInTournament(analyst, againstBlackjacks(purses, 'T3', 300, round), move)).cost;
    const [far, near] = [1400, 1100].map((leader) => [1000, 500, leader, 500]);
    expect(await cost(far, 'double')).toBe(0);
    expect(await cost(far, 'stand')).toBe(0);
    expect(await cost(near, 'double')).toBeGreaterThan(0);
    expect(await cost(far, 'double', 5)).toBeGreaterThan(0);
  });
});
