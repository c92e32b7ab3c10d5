import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sampleRecord } from '../../../scripts/sample-record.ts';
import { createGame, inRound, TABLES } from '../../../src/core/engine/index.ts';
import {
  afterCommand,
  afterHelp,
  checkAgainstRecord,
  readProgress,
  startProgress,
} from '../../../src/model/progress.ts';
import { DamageError, readRound } from '../../../src/model/records.ts';
import { replayRound } from '../../../src/model/replay.ts';
import { readAgainstRecord, salvage } from '../../../src/model/salvage.ts';
import { readValue } from '../../../src/platform/storage/read-value.ts';
import { SettingsSchema } from '../../../src/platform/storage/settings.ts';
import { anyChoices, anyRules, commandFor, damaged, seeded } from '../support/support.ts';

test('at every step the save gives back the very same game, and each finished round replays', () => {
  fc.assert(
    fc.property(anyRules, fc.string(), anyChoices, (rules, seed, choices) => {
      let progress = startProgress(createGame({ rules, seed }));
      let last;
      for (const choice of choices) {
        const command = commandFor(progress.game, choice);
        if (!command) return;
        progress = afterCommand((choice % 2 && afterHelp(progress)) || progress, command, 0);
        last = progress.rounds[0] ?? last;
        const read = readProgress(JSON.parse(JSON.stringify(progress.save)));
        expect(JSON.stringify(read.game)).toBe(JSON.stringify(progress.game));
        checkAgainstRecord(read, last);
        if (!inRound(progress.game))
          expect(replayRound(readRound(last)).at(-1).game.round).toEqual(progress.game.round);
      }
    }),
    seeded(25),
  );
});

test('any value that is not a save is refused as damage', () => {
  fc.assert(
    fc.property(fc.anything(), (data) => {
      expect(() => readProgress(data)).toThrow(DamageError);
    }),
    seeded(500),
  );
});

describe('a damaged save', () => {
  const record = sampleRecord(30, { tables: [TABLES.casino] });
  const last = record.rounds.at(-1);
  const end = { round: last, roundNumber: 30, shoeNumber: record.shoes.length };
  const balance = last.chips + last.net;
  const { save, game } = afterCommand(record.progress, { move: 'deal', bet: 20 }, 0);

  test('always gives a sound game with the balance that the record shows', () => {
    expect(inRound(game)).toBe(true);
    fc.assert(
      fc.property(damaged(save), (data) => {
        const progress = salvage(data, end, 'seed');
        expect(readAgainstRecord(progress.save, end)).toEqual(progress);
        expect([progress.save.chips, progress.save.roundsFinished]).toEqual([balance, 30]);
      }),
      seeded(600),
    );
  });

  test('keeps the hand and the shoe when only its bookkeeping is hurt', () => {
    expect(salvage({ ...save, lastBets: 'x', roundsFinished: null }, end, 'seed').game).toEqual(game);
  });

  test('returns the bet and keeps the table when the shoe is hurt', () => {
    const progress = salvage({ ...save, shoe: { ...save.shoe, cards: 'AS' } }, end, 'seed');
    expect(progress.game).toMatchObject({ chips: balance, round: null, rules: TABLES.casino });
  });

  test('is noticed when only the balance or the card order has changed', () => {
    const cards = save.shoe.cards.split(' ').reverse().join(' ');
    expect(readAgainstRecord(save, end).game).toEqual(game);
    expect(readAgainstRecord({ ...save, chips: save.chips + 5 }, end)).toBeNull();
    expect(readAgainstRecord({ ...save, shoe: { ...save.shoe, cards } }, end)).toBeNull();
  });
});

test('a bad setting costs no other', () => {
  const readSettings = (data) => readValue(SettingsSchema, data).value;
  expect(readSettings({ speed: 'warp', volume: 0.3, muted: true })).toMatchObject({
    speed: null,
    volume: 0.3,
    muted: true,
  });
  fc.assert(
    fc.property(fc.anything(), (data) => readSettings(data).letterKeys),
    seeded(200),
  );
});
