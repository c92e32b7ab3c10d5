import { describe, expect, test, vi } from 'vitest';
import { createGame, play, TABLES, tableView } from '../../../src/core/engine/index.ts';
import { KNOCKOUT } from '../../../src/core/tournament/rooms.ts';
import { COLOURS } from '../../../src/features/tournament/own/friend.ts';
import { takesOver, writeLeadIn } from '../../../src/table/lead-in.ts';
import { frameFor } from '../../../src/table/scene/layout/frame.ts';
import { layOut } from '../../../src/table/scene/layout/layout.ts';
import { writeScript } from '../../../src/table/script.ts';
import { MessageError, msg } from '../../../src/text/message.ts';
import { browser, idle, openTab, stackedTab } from '../support/headless.ts';
import { allTold, faceDownIn, facesIn, holdSaves } from '../support/slow-saves.ts';
import { played } from '../support/support.ts';

const DEAL = { move: 'deal', spots: [{ player: 0, seat: 2, bet: 100 }] };
const PAIR = '8S AH 8D 9C 3S TH';
const { casino } = TABLES;
const atPair = () => played(PAIR, 'decline', { rules: casino });

describe('what is begun', () => {
  const frame = frameFor(
    { width: 800, height: 450, insets: { top: 0, right: 0, bottom: 0, left: 0 } },
    false,
  );
  const options = { frame, bets: null, company: [], shows: { bets: true } };
  const places = ({ cards, chips }) =>
    [...cards, ...chips].map(({ key, x, y, width, rotation }) => [key, x, y, width, rotation]);

  test.each([
    ['a first deal', () => createGame({ rules: casino, seed: '' }), DEAL, [0]],
    ['a later deal', () => played('TS 9H TD 9C', 'stand'), DEAL, [0]],
    ['a hit', atPair, { move: 'hit' }, [3, 4]],
    ['a double', atPair, { move: 'double' }, [3, 4]],
    ['a split', atPair, { move: 'split' }, [3, 4]],
    ['insurance', () => played(PAIR, '', { rules: casino }), { move: 'insure' }, [3]],
  ])('%s goes where the retelling has it, with no new face, figure or result', (_, start, command, down) => {
    const [game, view] = [start(), tableView(start())];
    const [begun, beats] = [writeLeadIn(view, command), writeScript(view, play(game, command).events)];
    const said = layOut(view, options).labels;
    expect(faceDownIn(begun.at(-1).view)).toEqual(down);
    for (const beat of begun) {
      const [real, layout] = [beats[takesOver(beats, beat)], layOut(beat.view, { ...options, said }, beat)];
      expect(facesIn(beat.view)).toEqual(command === DEAL ? [] : facesIn(view));
      expect(places(layout)).toEqual(places(layOut(real.view, options, real)));
      expect(said.map(({ value }) => value)).toEqual(
        expect.arrayContaining(layout.labels.map(({ value }) => value)),
      );
    }
  });

  test('no card leaves an empty shoe, and the cut card waits for the save', () => {
    const view = tableView(atPair());
    const withDealt = (dealt) => ({ ...view, shoe: { ...view.shoe, dealt } });
    expect(writeLeadIn(withDealt(view.shoe.size), { move: 'hit' })).toEqual([]);
    expect(writeLeadIn(view, { move: 'hit' })[0].view.shoe).toEqual(view.shoe);
  });

  test('it is the same before a bust, a 21 and a plain card', async () => {
    const begun = [];
    for (const card of ['KS', '5S', '2S']) {
      const tab = await stackedTab(`TS 9H 6D 9C ${card}`);
      await tab.play('enter');
      tab.table.move('hit');
      begun.push(tab.animator.begun.map(({ start, view: { spots, dealer } }) => ({ start, spots, dealer })));
      await idle();
    }
    expect(begun[0]).toHaveLength(1);
    expect(begun.slice(1)).toEqual([begun[0], begun[0]]);
  });
});

async function inTournament(people) {
  const tab = await openTab();
  const friends = COLOURS.slice(0, 2).map((colour) => ({ name: colour, colour }));
  const own = people > 1 ? { friends, hasHints: true } : undefined;
  const setup = { room: 'emerald', seed: '1'.padStart(32, '0'), format: KNOCKOUT, people, toBeat: null, own };
  await tab.start('tournament', { key: people > 1 ? 'own' : 'emerald', setup });
  expect(tab.table.activity.value.shows.room).toBeDefined();
  // Among friends, the second person's hand.
  while (tab.view().phase !== 'playing' || tab.view().player < people - 1)
    await tab.play({ playing: 'stand', insurance: 'decline' }[tab.view().phase] ?? 'enter');
  return tab;
}

async function inFirstLesson(presses) {
  const tab = await openTab();
  await tab.start('lesson', 'first');
  await tab.play(presses);
  return tab;
}

async function inRun(cards, moves, settings) {
  const tab = await stackedTab(cards, { settings });
  await tab.play(moves);
  return tab;
}

describe('a save that hangs', () => {
  test.each([
    ['a blackjack’s deal', () => inRun('AS 6H KD 5C', ''), 'enter'],
    ['a deal to new company', () => inRun('AS 6H KD 5C', '', { company: 4 }), 'enter'],
    ['a bust', () => inRun('TS 9H 6D 9C KS', 'enter'), 'hit'],
    ['a double', () => inRun('6S 9H 5D 9C KS', 'enter'), 'double'],
    ['a hit in a tournament', () => inTournament(1), 'hit'],
    ['a friend’s hit', () => inTournament(2), 'hit'],
    ['a lesson’s deal', () => inFirstLesson('enter'), 'enter'],
    ['a lesson’s hit', () => inFirstLesson('enter enter'), 'hit'],
  ])('%s has one more card face down, and tells nothing until it is saved', async (_, open, move) => {
    const tab = await open();
    const [before, release, sound] = [allTold(tab), holdSaves(tab), vi.spyOn(tab.sounds, 'play')];
    const leadIn = vi.spyOn(tab.animator, 'leadIn');
    // The second press is a skip, or half of a double one.
    await tab.play(`${move} ${move}`);
    expect(faceDownIn(tab.animator.begun.at(-1).view)).toHaveLength(faceDownIn(before.view).length + 1);
    expect([allTold(tab), sound.mock.calls]).toEqual([before, []]);

    await release();
    expect(tab.view().shoe.dealt).toBeGreaterThan(before.view.shoe.dealt);
    expect(tab.heard.length).toBeGreaterThan(before.heard.length);
    expect([tab.animator.begun, leadIn.mock.calls.length]).toEqual([null, 1]);
  });

  test('and then fails, is played on in memory, and not before', async () => {
    const tab = await inRun('TS 9H 6D 9C KS', 'enter');
    const [before, release] = [allTold(tab), holdSaves(tab)];
    browser.isFull = true;
    await tab.play('hit');
    expect(allTold(tab)).toEqual(before);
    await release();
    expect(tab.view().hands[0].cards).toEqual(['TS', '6D', 'KS']);
  });

  test('while another tab moves first, never shows its card', async () => {
    const tab = await inRun('TS 9H 6D 9C KS', 'enter');
    const other = await openTab();
    const release = holdSaves(tab);
    await tab.play('hit');
    await other.play('stand');
    await release();
    expect([tab.animator.begun, facesIn(tab.animator.atRest)]).toEqual([null, ['6D', '9C', '9H', 'TS']]);
    expect(tab.reports).toEqual([]);
  });
});

test('a move that can’t be worked out is taken back, and the table says why', async () => {
  const tab = await inRun('TS 9H 6D 9C KS', '', { company: 1 });
  const [{ view }, takeBack] = [allTold(tab), vi.spyOn(tab.animator, 'takeBack')];
  vi.spyOn(tab.analyst, 'chart').mockRejectedValueOnce(new MessageError(msg('job.cancelled')));
  await tab.play('enter');
  expect([takeBack.mock.calls.length, tab.view(), tab.table.presenter.isAhead.value]).toEqual([
    1,
    view,
    false,
  ]);
  expect(tab.table.notice.value).toEqual([msg('job.cancelled')]);
});

test('a move that a lesson refuses begins nothing', async () => {
  const tab = await inFirstLesson('enter enter');
  const leadIn = vi.spyOn(tab.animator, 'leadIn');
  await tab.play('double');
  expect(leadIn).not.toHaveBeenCalled();
});

test('the last result goes as the next deal begins, and a friend’s name stays through their hit', async () => {
  const [run, friends] = [await inRun('AS 6H KD 5C', 'enter'), await inTournament(2)];
  const [result, turn] = [run.banner(), friends.table.banner.value.title];
  run.table.proceed();
  friends.table.move('hit');
  expect([result, run.banner()]).toEqual([expect.stringContaining('Blackjack'), '']);
  expect([friends.table.presenter.isAhead.value, friends.table.banner.value.title]).toEqual([true, turn]);
});
