import { describe, expect, test } from 'vitest';
import { hint } from '../../../../src/core/strategy/index.ts';
import {
  createTournament,
  isOver,
  playerToAct,
  playTournament,
} from '../../../../src/core/tournament/index.ts';
import { KNOCKOUT } from '../../../../src/core/tournament/rooms.ts';
import { nameOf } from '../../../../src/features/tournament/players.ts';
import { t } from '../../../../src/text/translate.ts';
import { idle, openTab, sideBySide } from '../../support/headless.ts';
import { plates, playUntil, records, step, stored, toTheCard } from '../../support/tournament-support.ts';

const NAMES = ['Ann', 'Ben', 'Cy', 'Di'];
const COLOURS = ['rose', 'blue', 'amber', 'violet'];
const seedOf = (number) => number.toString(16).padStart(32, '0');
const plain = (text) => text.replaceAll(/[\u2060\u2068\u2069]/g, '');

async function friendsTab(people, { seed = seedOf(1), hasHints = true } = {}) {
  const tab = await openTab();
  const friends = NAMES.slice(0, people).map((name, player) => ({ name, colour: COLOURS[player] }));
  const setup = { room: 'emerald', seed, format: KNOCKOUT, people, toBeat: null, own: { friends, hasHints } };
  await tab.start('tournament', { key: 'own', setup });
  return tab;
}

const controlsOf = (tab) => tab.table.controls.value.type;
const title = (tab) => plain(t(tab.table.banner.value.title));
const limited = (bet, chips) => Math.min(bet, chips - (chips % 5));

/** Through the package, where it ends once the people are out. */
function playedOut(seed, people, bet) {
  let tournament = createTournament({ room: 0, seed, people });
  while (!isOver(tournament)) {
    const { game } = tournament;
    const move = game.round && game.round.phase !== 'over' ? hint(game) : 'deal';
    const chips = [game.chips, ...game.others][playerToAct(tournament)];
    ({ tournament } = playTournament(tournament, { move, bet: limited(bet, chips) }));
  }
  return tournament;
}

function seedWhere(isWanted, people, bet) {
  for (let number = 1; ; number++)
    if (isWanted(playedOut(seedOf(number), people, bet))) return seedOf(number);
}

describe('taking turns', () => {
  /** In a deciding round, what the hand needs follows it. */
  const QUESTION = /\?( [^.?]*(enough|needs at least|must not lose|other hands)[^.?]*\.)?$/;

  test.each([2, 3, 4])('%i people each get their own turn, by name, and nobody is "you"', async (people) => {
    const tab = await friendsTab(people);
    tab.heard.length = 0;
    tab.readTable();
    let tournament = createTournament({ room: 0, seed: seedOf(1), people });
    while (!isOver(tournament)) {
      await playUntil(tab, () => controlsOf(tab) !== 'pause');
      const [player, { game }] = [playerToAct(tournament), tournament];
      const [chips, isBet] = [[game.chips, ...game.others][player], controlsOf(tab) === 'betting'];
      expect([title(tab), tab.view().player, tab.view().chips]).toEqual([NAMES[player], player, chips]);
      if (tab.view().phase !== 'insurance')
        expect(plain(tab.heard.slice(-4).join(' '))).toMatch(isBet ? `${NAMES[player]} to bet.` : QUESTION);
      const bet = limited(20 + 10 * player, chips);
      ({ tournament } = playTournament(tournament, { move: isBet ? 'deal' : hint(game), bet }));
      await step(tab, bet);
    }
    tab.readTable();
    await toTheCard(tab);
    const heard = plain(tab.heard.join(' '));
    expect(heard).not.toMatch(/\byour?\b/i);
    for (const name of NAMES.slice(0, people)) expect(heard).toContain(`${name} to play.`);
  });

  test('each is offered their own last bet, and a reload comes back to the same turn', async () => {
    let tab = await friendsTab(3);
    const betOf = () => 50 + 25 * tab.view().player;
    while (controlsOf(tab) !== 'pause') await step(tab, betOf());
    await tab.play('enter');
    expect(tab.bet()).toBe(betOf());
    const first = tab.view().player;
    await step(tab, 15);
    const next = title(tab);
    tab = await tab.reload();
    expect([controlsOf(tab), title(tab), tab.bet()]).toEqual(['betting', next, betOf()]);
    expect(plates(tab).find(({ player }) => player === first).bet).toBe(15);
  });

  test('each person’s result is spoken apart', async () => {
    const tab = await friendsTab(3);
    await playUntil(tab, () => controlsOf(tab) === 'pause');
    const heard = plain(tab.heard.join(' '));
    for (const [player, chips] of stored(tab).games.own.rounds[0].purses.slice(0, 3).entries()) {
      const change =
        chips === 1000 ? 'no change' : chips > 1000 ? `plus ${chips - 1000}` : `minus ${1000 - chips}`;
      expect(heard).toContain(`${NAMES[player]}: ${change}, and has ${chips.toLocaleString('en')} chips.`);
    }
  });

  test('the view passes only once the last person’s cards have been told', async () => {
    const tab = await friendsTab(4);
    await playUntil(tab, () => tab.view().phase === 'playing');
    const { player } = tab.view();
    tab.animator.holds = true;
    await tab.play('stand');
    const viewers = [];
    for (; tab.table.presenter.moving.value; tab.animator.step()) viewers.push(tab.view().player);
    const next = tab.view().player;
    expect(next).not.toBe(player);
    expect(viewers).toEqual([...Array(viewers.length - 1).fill(player), next]);
  });

  test('the coach’s words wait for the person they are about', async () => {
    const tab = await friendsTab(4);
    await tab.store.changeSettings({ coach: true });
    await playUntil(tab, () => tab.view().phase === 'playing', 10);
    const { player } = tab.view();
    await tab.play(hint(tab.table.activity.value.game) === 'double' ? 'stand' : 'double');
    await playUntil(
      tab,
      () => {
        const isTheirs = controlsOf(tab) === 'betting' && tab.view().player === player;
        if (controlsOf(tab) === 'moves' && !isTheirs) expect(tab.banner()).not.toMatch(/Coach.*Double gave/);
        return isTheirs;
      },
      10,
    );
    expect(plain(tab.banner())).toMatch(new RegExp(`^${NAMES[player]} Coach:`));
  });
});

describe('hints', () => {
  test('are for the person to act, and name the friend to beat', async () => {
    const tab = await friendsTab(4);
    const name = title(tab);
    await tab.play('hint');
    expect(plain(tab.banner())).toMatch(new RegExp(`^${name}: Bet \\d+`));
    expect(tab.banner()).not.toContain('%');
  });

  test('are off for everyone, with the chart and the coach', async () => {
    const tab = await friendsTab(2, { hasHints: false });
    await tab.store.changeSettings({ coach: true });
    for (let count = 0; count < 8; count++) {
      await tab.play('hint');
      if (controlsOf(tab) !== 'pause') expect(tab.table.controls.value.hint).toBeUndefined();
      expect(tab.banner()).toBe('This game is played without hints or the chart.');
      tab.navigation.openDialog('chart');
      expect(tab.navigation.dialog.value).toBeNull();
      await step(tab, 300, (game) => (game.round.phase === 'insurance' ? 'insure' : 'stand'));
    }
    expect(tab.heard.join(' ')).not.toContain('Coach');
  });
});

describe('once all the people are out', () => {
  const rivalsLeft = ({ rounds }) =>
    rounds.length < 7 &&
    rounds
      .at(-1)
      .purses.slice(2)
      .every((chips) => chips >= 10) &&
    rounds.at(-1).spots.filter(({ player }) => player > 1).length === 2;
  const seed = seedWhere((each) => rivalsLeft(each) && each.rounds.length < 4, 2, 500);
  const toTheRivals = async () => {
    const tab = await friendsTab(2, { seed });
    return playUntil(tab, () => tab.buttons().includes('Skip to the end'), 500);
  };

  test('the rivals play on by rounds, through a reload, and a skip ends the same way', async () => {
    let tab = await toTheRivals();
    const before = playedOut(seed, 2, 500).rounds.length;
    expect([title(tab), stored(tab).games.own.rounds.length]).toEqual(['The rivals play on', before]);
    await tab.play('enter');
    expect(stored(tab).games.own.rounds).toHaveLength(before + 1);
    tab = await toTheCard(await tab.reload());
    const [watched] = await records(tab);
    expect(watched.places.indexOf(1)).toBeGreaterThan(1);

    tab = await toTheRivals();
    await tab.press('Skip to the end');
    const [, skipped] = await records(tab);
    expect(tab.table.panel.value).not.toBeNull();
    expect([skipped.places, skipped.rounds.length]).toEqual([watched.places, watched.rounds.length]);
  });
});

test('ending the game asks first, and leaves no save or record in either tab', async () => {
  const tab = await friendsTab(3);
  await playUntil(tab, () => stored(tab).games.own.rounds.length === 1 && controlsOf(tab) === 'betting');
  const [, other] = sideBySide(tab, await openTab());
  await other.start('tournament', { key: 'own' });
  await tab.press('End game');
  await tab.press('Play on');
  expect(controlsOf(tab)).toBe('betting');
  await tab.press('End game');
  await tab.press('Yes, end it');
  await idle();
  expect([stored(tab).games?.own, stored(tab).finished, tab.alerts()]).toEqual([undefined, 0, []]);
  expect([tab, other].map(({ navigation }) => navigation.place.value.scene)).toEqual([
    'tournaments',
    'tournaments',
  ]);
});

describe('a name', () => {
  const said = (name, size) =>
    t('hand.company', {
      hand: 2,
      name: nameOf({ player: 1, figure: null, friend: { name, colour: 'rose' } }, size),
    });

  test.each(['<b>x</b>', '{name} #', "it's '{'", String.raw`\x41\u0042`, '王-1', '$& $1', 'مريم', '👩‍👩‍👧'])(
    'stays the text %s',
    (name) => expect(said(name).replaceAll('\u2060', '')).toBe(`\u2068${name}\u2069, hand 2`),
  );

  test('can’t turn the sentence round, tower over it or run on', () => {
    expect(said('\u2069\u202EAnn')).toBe('\u2068Ann\u2069, hand 2');
    expect(plain(said(`x${'\u0301'.repeat(50)}`))).toBe('x\u0301\u0301\u0301, hand 2');
    expect(plain(said('Alexandrina', 'short'))).toBe('Alexandr…, hand 2');
    expect(plain(said('👩‍👩‍👧🇧🇷😀', 'initial'))).toBe('👩‍👩‍👧🇧🇷…, hand 2');
    expect(said('')).toBe('Rose, hand 2');
  });
});
