import { expect, test } from 'vitest';
import { largestBet, tableView } from '../../../../src/core/engine/index.ts';
import { RandomStream, sha256Hex } from '../../../../src/core/engine/random.ts';
import { hint } from '../../../../src/core/strategy/index.ts';
import { createTournament, playTournament } from '../../../../src/core/tournament/index.ts';
import { exitsOf, pursesAfter, winnersOf } from '../../../../src/core/tournament/standings.ts';
import { FIGURES } from '../../../../src/core/tournament/styles.ts';
import { planIn, setupFrom } from '../../../../src/features/tournament/own/plan.ts';
import { playersOf } from '../../../../src/features/tournament/players.ts';
import { tournamentBanner } from '../../../../src/features/tournament/table/banner.ts';
import { outlookFor } from '../../../../src/features/tournament/table/outlook.ts';
import { showdownIn, totalMade } from '../../../../src/features/tournament/table/showdown.ts';
import { showdownWords } from '../../../../src/features/tournament/table/stake-words.ts';
import { seatsAt } from '../../../../src/features/tournament/table/standings.ts';
import { figureName } from '../../../../src/text/names.ts';
import { t } from '../../../../src/text/translate.ts';
import { newBrowser, openTab } from '../../support/headless.ts';
import { words } from '../../support/support.ts';

// Formats of one's own are played at the table, and all that it said of each round is held to what the engine then did.

const GAMES = Number(process.env.FORMATS ?? 18);
const SHAPES = [
  { cutCount: 0, winners: 1 },
  { cutCount: 0, winners: 2 },
  { cutCount: 1, winners: 1 },
  { cutCount: 1, winners: 2 },
  { cutCount: 2, winners: 1 },
  { cutCount: 2, winners: 1, cuts: [1, 2] },
];
const TABLE_CODES = ['classic', 'single', 'european', 'european-1d-6to5', 'strip'];

/** By round: what was said at its bet, and at its result. */
async function playedAtTheTable(number, people) {
  const random = new RandomStream(sha256Hex(`format ${number}`));
  const pick = (items) => items[random.below(items.length)];
  newBrowser();
  const tab = await openTab();
  const { table } = tab;
  const first = random.below(FIGURES.length - 2);
  const plan = {
    ...planIn(tab.store),
    people,
    rounds: pick([4, 4, 5]),
    cuts: [pick([1, 2, 3]), pick([2, 3, 4])],
    table: pick(TABLE_CODES),
    rivals: FIGURES.slice(first, first + 3),
    ...SHAPES[number % SHAPES.length],
  };
  await tab.start('tournament', { key: 'own', setup: setupFrom(plan, sha256Hex(`${number}`).slice(0, 32)) });
  const activity = table.activity.value;
  const state = () => activity.played.state.value;
  const saying = () => {
    const { title, text, spoken = {} } = table.banner.value;
    return [title, ...text, spoken.title, ...(spoken.text ?? [])].filter(Boolean);
  };
  const told = [];
  while (!table.panel.value) {
    const { type } = table.controls.value;
    if (type === 'betting') {
      const amount = Math.min(
        pick(people > 1 ? [50, 50, 50, 500] : [10, 25, 50, 50, 200, 500]),
        largestBet(tab.view().chips),
      );
      table.editBets({ type: 'set', amount });
      const { outlook } = activity.decisionAt(table.presenter.shown.value);
      told.push({
        before: [...saying(), table.status.value.line],
        outlook,
        index: state().index,
        player: tab.view().player,
      });
    } else if (type === 'pause' && people === 1) {
      // The status line goes with the round's plate, which is still this round's.
      told.at(-1).before.push(table.status.value.line);
      const cell = state().showdown?.totals.find(({ total }) => total === totalMade(tab.view()));
      Object.assign(told.at(-1), { after: saying(), look: table.banner.value.look, cell });
    }
    await tab.play(type === 'moves' ? hint(table.presenter.game.value) : 'enter');
  }
  return { tournament: state().tournament, told };
}

/** By the rules, once so many rounds are over. */
function factsAfter(tournament, count, own = 0) {
  const { rounds, cuts, winners } = tournament.format;
  const exits = exitsOf(tournament).map((exit) => (exit?.round <= count ? exit : null));
  const stillIn = [0, 1, 2, 3].filter((player) => !exits[player]);
  const chips = pursesAfter(tournament, count);
  // The first cut leaves three players, and the second two.
  const nextCut = cuts.find((cut, index) => cut > count && 3 - index < stillIn.length);
  const open = nextCut ? stillIn.length - 1 : winners - exits.filter((exit) => exit?.how === 'won').length;
  const others = stillIn.filter((player) => player !== own).map((player) => chips[player]);
  const line = others.toSorted((a, b) => b - a)[open - 1];
  const chipsOf = (name) => chips[1 + tournament.rivals.findIndex((each) => t(figureName(each)) === t(name))];
  const gapTo = (name) => (chipsOf(name) === line ? chips[0] - line : NaN);
  return {
    round: count + 1,
    rounds,
    cuts,
    winners,
    exits,
    stillIn,
    nextCut,
    chips,
    others,
    line,
    gapTo,
    chipsOf,
  };
}

const isLeading = ({ chips, others }) => others.every((each) => each <= chips[0]);

const CLAIMS = {
  'cut.title': ({ nextCut, round }, said) => said.round === nextCut && nextCut > round,
  'cut.status': ({ nextCut, round }, said) => said.round === nextCut && nextCut > round,
  'cut.titleNow': ({ nextCut, round }) => nextCut === round,
  'cut.statusNow': ({ nextCut, round }) => nextCut === round,
  'cut.ahead': ({ nextCut, chips, line }, { gap }) => nextCut && gap > 0 && gap === chips[0] - line,
  'cut.level': ({ gapTo }, { name }) => gapTo(name) === 0,
  'line.ahead': ({ gapTo }, { name, gap }) => gap > 0 && gapTo(name) === gap,
  'tournament.behind': ({ gapTo }, { name, gap }) => gap > 0 && gapTo(name) === -gap,
  'tournament.ahead': (facts, { name, gap }) => isLeading(facts) && gap > 0 && facts.gapTo(name) === gap,
  'tournament.level': (facts, { name }) => isLeading(facts) && facts.gapTo(name) === 0,
  'turn.standing': ({ lead }, { side, gap }) => lead === (side === 'behind' ? -gap : gap),
  'tournament.duel': ({ stillIn, winners }) => stillIn.length === 2 && winners === 1,
  'tournament.lastRound': ({ round, rounds }) => round === rounds,
  'tournament.extraRound': ({ round, rounds }) => round > rounds,
  'format.twoWinStatus': ({ winners }) => winners === 2,
  'exit.won': ({ winners, round, rounds }) => winners === 2 && round > rounds,
  'cut.through': ({ hadCutToCome, stillIn }) => hadCutToCome && stillIn.includes(0),
};

const met = new Set();

function expectTrue(messages, facts) {
  for (const message of messages.map((each) => (each.id === 'asSentence' ? each.values.words : each))) {
    met.add(message.id);
    if (CLAIMS[message.id] && !CLAIMS[message.id](facts, message.values))
      expect.fail(`“${t(message)}” is false, given ${JSON.stringify(facts)}`);
  }
}

function fateOf(tournament, before, after) {
  const hasWon = after.exits[0] && winnersOf(tournament).includes(0);
  if (before.nextCut) return after.exits[0] && !hasWon ? 'out' : 'through';
  if (!after.exits[0]) return 'extraRound';
  return !hasWon ? 'lost' : before.winners > 1 ? 'placed' : 'won';
}

function expectOutlookTrue({ bet: ownBet, rival, rows }, tournament, before, after) {
  const { bet } = tournament.rounds[before.round - 1].spots.find(({ player }) => player === rival);
  const side = (player, stake) => [stake, -stake].indexOf(after.chips[player] - before.chips[player]);
  expect(before.chips[rival]).toBe(before.line);
  const { fate, only, ifLose, orTie, isOnSingleBets } = rows[side(0, ownBet)]?.[side(rival, bet)] ?? {
    fate: 'depends',
  };
  const { spots } = tournament.rounds[before.round - 1];
  const hasAddedBet = spots.some(({ moves }) =>
    moves.some((move) => !['hit', 'stand', 'decline'].includes(move)),
  );
  const isMet = !only || (only.side === 'under' ? bet < only.bet : bet > only.bet);
  const isTieInstead = orTie && fateOf(tournament, before, after) === 'extraRound';
  if (isTieInstead || ifLose?.some((third) => after.chips[third] >= before.chips[third])) return;
  if (fate === 'depends' || !isMet || (isOnSingleBets && hasAddedBet)) return;
  met.add(`outlook.${fate}`);
  expect(fate).toBe(fateOf(tournament, before, after));
}

test.each(Array.from({ length: GAMES }, (_, number) => number))('format %i reads rightly', async (number) => {
  const { tournament, told } = await playedAtTheTable(number, 1);
  const winners = winnersOf(tournament);
  for (const { index, outlook, cell, ...said } of told) {
    const [before, after] = [index, index + 1].map((count) => factsAfter(tournament, count));
    const left = before.stillIn.filter((player) => after.exits[player]);
    expectTrue(said.before, before);
    if (left.some((player) => after.exits[player].how === 'cut'))
      expect(said.before.map(({ id }) => id)).toContain('cut.statusNow');
    expect(outlook !== null).toBe(before.round >= (before.nextCut ?? before.rounds));
    if (outlook) expectOutlookTrue(outlook, tournament, before, after);
    if (cell) {
      met.add(`strip for ${before.nextCut ? 'a cut' : before.winners}`);
      const named = cell.players.filter((player) => after.exits[player]).toSorted();
      expect(named).toEqual(left.filter((player) => winners.includes(player) !== Boolean(before.nextCut)));
    }
    if (index < told.length - 1) expectTrue(said.after, { ...after, hadCutToCome: before.nextCut });
  }
  const { look, after } = told.at(-1);
  expect(look).toBe(winners.includes(0) ? 'victory' : 'defeat');
  const { chips, chipsOf } = factsAfter(tournament, told.length);
  for (const { id, values } of after.filter((each) => /^finish\.(ahead|behind)$/.test(each.id)))
    expect(chips[0] - chipsOf(values.name)).toBe(id === 'finish.ahead' ? values.gap : -values.gap);
});

test.each([0, 1, 2, 3, 4, 5])('format %i reads rightly for each of several people', async (number) => {
  const { tournament, told } = await playedAtTheTable(GAMES + number, 2 + (number % 3));
  for (const { index, player, before, outlook } of told) {
    const facts = factsAfter(tournament, index, player);
    expectTrue(before, { ...facts, lead: facts.chips[player] - facts.line });
    expect(facts.chips[outlook?.rival]).toBe(
      facts.round >= (facts.nextCut ?? facts.rounds) ? facts.line : undefined,
    );
  }
});

test('and they met what differs between formats', () => {
  const wanted = ['line.ahead', 'turn.standing', 'format.twoWinStatus', 'tournament.duel', 'cut.through'];
  const decided = ['outlook.placed', 'outlook.through', 'strip for a cut', 'strip for 1', 'strip for 2'];
  expect([...wanted, ...decided].filter((each) => !met.has(each))).toEqual([]);
});

test('a place won outright leaves the other to those who tie for it', () => {
  // The Jack has blackjack. The player and the King both stand on 19, and the dealer has 18.
  const stack = words('TS AH TD 8C 9S KH 9D TC');
  const from = { round: 4, chips: [1000, 1500, 1000, 0], button: 0, bets: [50, 50, 50], stack };
  const format = { rounds: 4, cuts: [], winners: 2 };
  const dealt = createTournament({ room: 0, seed: 'tie', format, people: 3, from });
  const before = playTournament(dealt, { move: 'stand' }).tournament;
  const { tournament } = playTournament(before, { move: 'stand' });
  const view = tableView(tournament.game);
  const seats = seatsAt(tournament, playersOf({ people: 1, rivals: ['JH', 'KD', 'QC'] }), 3, view);
  const circumstances = { index: 3, format, seats, ending: null, coaching: null };
  const { title, spoken } = tournamentBanner({ view, moving: false }, circumstances);
  expect(t(title)).not.toBe('You are through');
  expect(t(spoken.text)).toBe('La Hire has won a place. You are level with Caesar.');
  expect(seats.stake).toMatchObject({ places: 1, isDuel: false });
  expect(outlookFor(tournament, 0, 100).rival).toBe(2);
});

test('the dealer’s totals tell a tie for the second place from a loss', () => {
  const stack = words('TS AH TD 8C 9S KH 8D TC');
  const from = { round: 4, chips: [1000, 1500, 1000, 0], button: 0, bets: [50, 50, 50], stack };
  const format = { rounds: 4, cuts: [], winners: 2 };
  const dealt = createTournament({ room: 0, seed: 'tie', format, people: 3, from });
  const before = playTournament(dealt, { move: 'stand' }).tournament;
  const { tournament, events } = playTournament(before, { move: 'stand' });
  const told = events.filter(({ type }) => type !== 'tournamentEnded');
  const showdown = showdownIn(tournament, 3, tableView(before.game), told);
  expect(t(showdownWords(showdown, playersOf({ people: 1, rivals: ['JH', 'KD', 'QC'] })))).toBe(
    'Winner with 17, 20, 21, Bust: La Hire. Extra round with 17, 20, 21, Bust: You, Caesar. ' +
      'Winner with 18, 19: You, La Hire.',
  );
});
