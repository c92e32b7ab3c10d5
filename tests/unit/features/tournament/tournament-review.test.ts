import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inRound, tableView, unseenCards } from '../../../../src/core/engine/index.ts';
import { finish } from '../../../../src/core/strategy/odds/work.ts';
import { chances, createTournament, suggest } from '../../../../src/core/tournament/index.ts';
import { ROOMS } from '../../../../src/core/tournament/rooms.ts';
import { chanceOf } from '../../../../src/core/tournament/thinking/decide.ts';
import {
  isFirstWin,
  outcomeOf,
  resultWord,
  verdictOn,
} from '../../../../src/features/tournament/results/outcome.ts';
import { reshuffled } from '../../../../src/features/tournament/retry/reshuffle.ts';
import { startRetry } from '../../../../src/features/tournament/retry/retry.ts';
import { reviewFrom, reviewOf } from '../../../../src/features/tournament/review/analysis.ts';
import { judgeInTournament } from '../../../../src/features/tournament/review/judge.ts';
import { positionsIn } from '../../../../src/features/tournament/review/positions.ts';
import { feltWonIn } from '../../../../src/features/tournament/rooms/room-facts.ts';
import { figureName } from '../../../../src/text/names.ts';
import { t } from '../../../../src/text/translate.ts';
import {
  analyst,
  everythingStored,
  idle,
  newBrowser,
  openTab,
  readBackup,
  sideBySide,
  tamperWith,
} from '../../support/headless.ts';
import { flat, obey, playStory, storyThat, toADecision } from '../../support/short-knockouts.ts';
import { words } from '../../support/support.ts';

const ONE_ROUND = { format: { rounds: 1, cuts: [] } };
const recordIn = (tab) => tab.table.panel.value.record;
const starsOf = ({ store }) => store.values.tournaments.current.value.stars.emerald;
const costOf = ({ at, command }) => chances(at)[0].chance - finish(chanceOf(at, command));
const percent = (chance) => `${Math.round(100 * chance)}%`;
const bettingThenHint = (bet) => (at) => (inRound(at.game) ? suggest(at) : { move: 'deal', bet });

/** The last round of a duel, with the rival first. The cards go to the rival, the player and the dealer in turn. */
const duel = (chips, bets, cards = '') =>
  createTournament({
    room: 0,
    seed: 'duel',
    from: { round: 8, chips, button: 1, bets, stack: words(cards) },
  });

const CLEAN_WIN = storyThat(({ place }) => place === 1, suggest, ONE_ROUND);
const LUCKY_WIN = storyThat(
  ({ place, turns }) => place === 1 && turns.length > 1 && costOf(turns[0]) > 0.06,
  bettingThenHint(10),
  ONE_ROUND,
);
const LOST_DUEL = storyThat(({ place, end }) => place === 2 && end.rounds.length === 3, flat(100));

describe('judging', () => {
  test('a chart move that throws the duel away is a mistake, and the hint’s move is not', async () => {
    // Standing on 19 makes at most 1,250, and the rival keeps at least 1,290.
    const position = duel([1100, 1300], [150, 10], 'TS TC 6H KS 9S QS');
    const { choice, verdict, coaching } = await judgeInTournament(analyst, position, 'stand');
    expect([choice.chance, choice.hint, verdict.cost > 5]).toEqual([0, 'double', true]);
    expect(t(coaching.title)).toMatch(/Double was better$/);
    expect(t(coaching.text)).toBe(`Chance to win: ${percent(choice.hintChance)}, against 0% with Stand.`);
    expect(await judgeInTournament(analyst, position, 'double')).toMatchObject({
      verdict: { cost: 0 },
      coaching: null,
    });
  });

  test('a move off the chart is no mistake where it can change nothing, and is one where only chips are at stake', async () => {
    const safe = duel([2000, 500], [10, 10], 'TS TC 6H KS 9S QS');
    expect(await judgeInTournament(analyst, safe, 'hit')).toMatchObject({
      verdict: { cost: 0 },
      coaching: null,
    });
    const from = { round: 1, chips: [1000, 1000, 1000, 1000], button: 0, bets: [10, 10, 10, 10] };
    const stack = words('7C 9C 9D 9H 5H 2S 8C 8D 8H QS');
    const early = createTournament({ room: 0, seed: '', from: { ...from, stack } });
    const { coaching } = await judgeInTournament(analyst, early, 'stand');
    expect(t(coaching.text)).toMatch(/^Hard 9 against a 5: Stand costs [\d.]+ chips/);
  });

  test('a bet too small to pass the leader is coached, and the hint’s is not', async () => {
    const position = duel([1000, 1200], [null, 10]);
    const { bet } = suggest(position);
    const { choice, coaching } = await judgeInTournament(analyst, position, 10);
    expect([choice.chance < 0.01, choice.hintChance > 0.35]).toEqual([true, true]);
    expect(t(coaching.title)).toMatch(new RegExp(`${bet} was a better bet$`));
    expect((await judgeInTournament(analyst, position, bet)).coaching).toBeNull();
  });

  test.each([true, false])('at the table, with the coach %s', async (coach) => {
    const tab = await openTab();
    await tab.store.changeSettings({ coach });
    await playStory(tab, LUCKY_WIN, 0);
    await obey(tab, LUCKY_WIN.turns[0].command);
    expect(tab.banner().includes('Coach')).toBe(coach);
  });
});

describe('stars and prizes', () => {
  test('a costly bet keeps the third star back and is named, and only the first win opens anything', async () => {
    const tab = await playStory(await openTab(), LUCKY_WIN);
    expect([starsOf(tab), isFirstWin(recordIn(tab))]).toEqual([2, true]);
    expect(t(verdictOn(recordIn(tab)))).toMatch(/^For three stars, no bet .* your 10 in round 1 /);
    expect(tab.heard.join(' ')).toMatch(/2 stars of 3\. For three stars/);
    expect(isFirstWin(recordIn(await tab.reload()))).toBe(true);
    await playStory(tab, CLEAN_WIN);
    expect([starsOf(tab), isFirstWin(recordIn(tab))]).toEqual([3, false]);
    expect((await reviewOf(analyst, recordIn(tab), 0)).costliest).toBeNull();
    await playStory(tab, LUCKY_WIN);
    expect([starsOf(tab), recordIn(tab).stars]).toEqual([3, 2]);
  });

  test('three stars from before bets were judged claim nothing about the bets', async () => {
    const record = recordIn(await playStory(await openTab(), CLEAN_WIN));
    expect(t(verdictOn(record))).toBe('No hints, no mistakes and no costly bet.');
    for (const choices of [undefined, record.choices.slice(1)])
      expect(verdictOn({ ...record, choices })).toEqual([]);
  });

  test('every room wins a felt that the player can’t have had before', () => {
    expect(new Set(['emerald', ...ROOMS.map(({ name }) => feltWonIn(name))]).size).toBe(ROOMS.length + 1);
  });
});

describe('the ending', () => {
  const told = async (story) => {
    const record = recordIn(await playStory(await openTab(), story));
    const { title, detail } = outcomeOf(record);
    return [t(resultWord(record)), t(title), t(detail)];
  };
  const nameOf = (player) => t(figureName(ROOMS[0].rivals[player - 1]));
  const lastRound = ({ end }) => {
    const { spots, purses } = end.rounds.at(-1);
    const rivals = spots
      .map(({ player }) => player)
      .filter(Boolean)
      .sort((a, b) => purses[b] - purses[a]);
    return { rivals, gapTo: (rival) => Math.abs(purses[rival] - purses[0]).toLocaleString('en') };
  };

  test('says by how much it was won, or the duel lost', async () => {
    const [won, lost] = [lastRound(CLEAN_WIN), lastRound(LOST_DUEL)];
    expect(await told(CLEAN_WIN)).toEqual([
      'Won',
      'You win the tournament',
      `You finish ${won.gapTo(won.rivals[0])} ahead of ${nameOf(won.rivals[0])}.`,
    ]);
    expect(await told(LOST_DUEL)).toEqual([
      'Lost',
      'Beaten in the duel',
      `You were ${lost.gapTo(lost.rivals[0])} behind ${nameOf(lost.rivals[0])}.`,
    ]);
  });

  test.each([
    [1, 'first'],
    [2, 'second'],
  ])('names cut %i, and the nearest rival who stayed in', async (round, ordinal) => {
    const isCut = (story) =>
      story.end.rounds.length === round && story.place === 5 - round && story.end.game.chips > 0;
    const story = storyThat(
      (each) => isCut(each) && lastRound(each).gapTo(lastRound(each).rivals.at(-1)) !== '0',
      flat(300),
    );
    const { rivals, gapTo } = lastRound(story);
    expect((await told(story)).slice(1)).toEqual([
      `Out at the ${ordinal} cut`,
      expect.stringContaining(`You were ${gapTo(rivals.at(-1))} behind `),
    ]);
  });
});

describe('the review', () => {
  test('tells luck from choices, in points that add up', () => {
    const choice = (round, made, chance, hint, hintChance) => ({ round, made, chance, hint, hintChance });
    const choices = [
      choice(1, 10, 0.504, 10, 0.504),
      choice(1, 'hit', 0.58, 'stand', 0.62),
      choice(2, 345, 0.18, 200, 0.31),
      choice(2, 'stand', 0.41, 'hit', 0.4),
    ];
    expect(reviewFrom(choices, false, null)).toMatchObject({
      start: 50,
      luck: -33,
      givenUp: 17,
      result: 0,
      rounds: [
        { start: 50, luck: -15, givenUp: 4 },
        { start: 31, luck: -18, givenUp: 13 },
      ],
      costliest: { choice: choices[2] },
    });
    expect(reviewFrom(choices, true, null)).toMatchObject({ luck: 67, result: 100 });
  });

  test('has the package’s chances, whether they were stored, partly stored or are worked out', async () => {
    const record = recordIn(await playStory(await openTab(), LOST_DUEL));
    expect(record.choices.map(({ chance, hintChance }) => [chance, hintChance])).toEqual(
      LOST_DUEL.turns.map(({ at, command }) =>
        [finish(chanceOf(at, command)), chances(at)[0].chance].map((chance) => expect.closeTo(chance, 3)),
      ),
    );
    expect(positionsIn(record, 0)).toEqual(LOST_DUEL.turns.map(({ at }) => at));
    const review = await reviewOf(analyst, record, 0);
    for (const choices of [undefined, record.choices.slice(2)])
      expect(await reviewOf(analyst, { ...record, choices }, 0)).toEqual({ ...review, isWorkedOut: true });
    const foreign = { ...record, seed: 'f'.repeat(32) };
    expect(await reviewOf(analyst, { ...foreign, choices: undefined }, 0)).toBeNull();
    expect((await reviewOf(analyst, foreign, 0)).rounds).toEqual(review.rounds);
  });

  test('counts giving up as a choice, and not as luck', async () => {
    const tab = await playStory(
      await openTab(),
      LOST_DUEL,
      LOST_DUEL.turns.findIndex(({ at }) => at.rounds[0]?.purses),
    );
    const { played } = tab.table.activity.value;
    await played.giveUp(played.state.value);
    await toADecision(tab);
    const record = recordIn(tab);
    expect(t(resultWord(record))).toBe('Given up');
    for (const choices of [record.choices, undefined]) {
      const { start, luck, givenUp } = (await reviewOf(analyst, { ...record, choices }, 0)).rounds[1];
      expect([start > 0, luck, givenUp]).toEqual([true, 0, start]);
    }
  });

  test('is worked out for the tournaments of format 2', async () => {
    const tab = await openTab();
    await tab.restore(readFileSync('tests/fixtures/format-2/backup.json', 'utf8'));
    const { entries } = await tab.store.lists.tournament.entries(1, 99);
    expect(entries.map((record) => positionsIn(record, 0) !== null)).toEqual([true, true, true]);
    const [shortest] = entries.toSorted((a, b) => a.rounds.length - b.rounds.length);
    const { rounds, isWorkedOut } = await reviewOf(analyst, shortest, 0);
    expect([rounds.length, isWorkedOut]).toEqual([shortest.rounds.length + Number(shortest.gaveUp), true]);
  });
});

describe('stored chances', () => {
  const NONSENSE = [
    (choices) => (choices[0].chance = 1.2),
    (choices) => (choices[0].hintChance = '0.5'),
    (choices) => (choices[0].hint = 'stand'),
    (choices) => (choices[0].made += 5),
    (choices) => (choices[0].round = 9e15),
    (choices) => choices.unshift(choices[0]),
    (choices) => choices.pop(),
  ];

  test('are in a backup, which is refused if they make no sense', async () => {
    const tab = await playStory(await openTab(), LOST_DUEL);
    const [{ text }, { choices }] = [await tab.backUp(), recordIn(tab)];
    newBrowser();
    const other = await openTab();
    await other.restore(text);
    expect((await other.store.lists.tournament.entries(1, 1)).entries[0].choices).toEqual(choices);
    for (const spoil of NONSENSE) {
      const file = JSON.parse(text);
      spoil(file.tournamentRecords[0].choices);
      await expect(readBackup(new Blob([JSON.stringify(file)])), String(spoil)).rejects.toThrow(
        'tournamentDamaged',
      );
    }
  });

  test('may be missing from a save, which is then played on, but may not belong to other bets', async () => {
    const tab = await playStory(await openTab(), LOST_DUEL, 2);
    await tamperWith('tournament', (save) => delete save.choices);
    const old = await tab.reload();
    for (const { command } of LOST_DUEL.turns.slice(2)) await obey(old, command);
    await toADecision(old);
    expect(recordIn(old).choices).toHaveLength(LOST_DUEL.turns.length - 2);
    await tamperWith('tournament', ({ choices }) => (choices[0].round += 1));
    expect((await old.reload()).alerts()).toEqual([expect.stringContaining('damaged')]);
  });
});

describe('playing a decision again', () => {
  async function retrying(story, turn = 0, tab) {
    tab ??= await playStory(await openTab(), story);
    const [record, { at }] = [recordIn(tab), story.turns[turn]];
    await tab.navigation.start(startRetry(tab.services, record, at, record.choices[turn]));
    await idle();
    return tab;
  }
  async function toTheCard(tab) {
    for (await toADecision(tab); !tab.table.panel.value; await toADecision(tab))
      await obey(tab, flat(10)(tab.table.activity.value));
    return tab.table.panel.value;
  }

  test('keeps all that was seen, and draws the hole card afresh from what the peek allows', () => {
    const position = duel([1100, 1300], [150, 10], 'TS TC KH KS 9S 5S');
    const holes = Array.from({ length: 200 }, (_, seed) => {
      const { game } = reshuffled(position, String(seed));
      expect([tableView(game), unseenCards(game)]).toEqual([
        tableView(position.game),
        unseenCards(position.game),
      ]);
      expect(game.shoe.cards.toSorted()).toEqual(position.game.shoe.cards.toSorted());
      expect(game.shoe.nextKey).not.toBe(position.game.shoe.nextKey);
      return game.round.hole[0] + game.shoe.cards[game.shoe.dealt][0];
    });
    const ranks = (index) => [...new Set(holes.map((pair) => pair[index]))].sort().join('');
    expect([ranks(0), ranks(1)]).toEqual(['23456789JKQT', '23456789AJKQT']);
  });

  test('compares the new bet, stores and reports nothing, can be tried again, and leads back to the review', async () => {
    const tab = await playStory(await openTab(), LUCKY_WIN);
    const [before, reports, record] = [await everythingStored(), tab.reports.length, recordIn(tab)];
    await retrying(LUCKY_WIN, 0, tab);
    const [{ at }] = LUCKY_WIN.turns;
    expect([tab.view(), t(tab.table.status.value.line)]).toEqual([
      tableView(at.game),
      'Retry: nothing at stake',
    ]);
    await tab.play('hint');
    await obey(tab, suggest(at));
    const card = await toTheCard(tab);
    expect([t(card.title), card.first.made, card.again.made]).toEqual([
      'As good as the hint',
      10,
      suggest(at).bet,
    ]);

    const { shoe } = tab.table.activity.value.game;
    await tab.press('Try again');
    expect(tab.view()).toEqual(tableView(at.game));
    expect(tab.table.activity.value.game.shoe.cards).not.toEqual(shoe.cards);
    await obey(tab, { move: 'deal', bet: 10 });
    expect(t((await toTheCard(tab)).title)).toBe('Much as before');
    expect(recordIn(await tab.reload())).toEqual(record);
    await tab.navigation.goBack();
    await idle();
    expect([recordIn(tab), tab.navigation.dialog.value.name]).toEqual([record, 'review']);
    expect([await everythingStored(), tab.reports.length]).toEqual([before, reports]);
  });

  test('starts a move from its cards, and may be played on to the end', async () => {
    const story = storyThat(({ turns }) => inRound(turns[1].at.game), flat(10), {
      format: { rounds: 2, cuts: [] },
    });
    const tab = await retrying(story, 1);
    expect(tab.view()).toEqual(tableView(story.turns[1].at.game));
    expect(t((await toTheCard(tab)).outcome)).toContain('still in');
    await tab.press('Play on');
    expect(t((await toTheCard(tab)).outcome)).toMatch(/^This time you/);
    expect([tab.buttons(), tab.store.lists.tournament.length.value]).toEqual([['Review', 'Try again'], 1]);
  });

  test('is not disturbed by another tab that plays the room again', async () => {
    const [tab, other] = sideBySide(await retrying(LUCKY_WIN), await openTab());
    const view = tab.view();
    await playStory(other, LOST_DUEL, 1);
    expect([tab.view(), tab.alerts()]).toEqual([view, []]);
    await tab.navigation.goBack();
    await idle();
    expect([tab.view(), tab.navigation.dialog.value]).toEqual([other.view(), null]);
  });
});
