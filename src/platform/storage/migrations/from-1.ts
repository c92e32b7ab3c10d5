import * as v from 'valibot';
import { DamageError, FIELDS, readAs, type RoundRecord } from '../../../model/records.ts';
import { outcomeOf, replayRound, soloDeal } from '../../../model/replay.ts';
import { msg } from '../../../text/message.ts';
import { readValue } from '../read-value.ts';
import { SettingsSchema } from '../settings.ts';
import type { Migration, Stored } from './migration.ts';
import { spelledOut } from './save.ts';

const { wholeFrom, time, table, chips, bet, moves, indices, cards, halves } = FIELDS;

const Round1Schema = v.object({
  number: wholeFrom(1),
  run: wholeFrom(1),
  time,
  table,
  chips,
  bet,
  moves,
  hinted: indices,
  cards,
  net: halves,
  shoe: wholeFrom(1),
  position: wholeFrom(0),
});

/** Format 1 kept no outcome, so the round is played once more. Its review is left until somebody wants it. */
function round(data: unknown): RoundRecord {
  const { hinted, ...old } = readAs(Round1Schema, data);
  const deal = soloDeal(old);
  const outcome = outcomeOf(replayRound(deal).at(-1)!.game.round!, [{ ...deal.spots[0]!, helped: hinted }]);
  if (outcome.net !== old.net) throw new DamageError(msg('damage.result'));
  const { bet: _, moves: __, ...same } = old;
  return { ...same, table: spelledOut(old.table), others: [], ...outcome, review: null };
}

/** That release gave a bad preference its default, so none is damage. Its backups held no preferences. */
function stored(old: Stored): Stored {
  const { preferences, summary: _, ...same } = old;
  if (preferences === undefined) return same;
  const { drillDebts, ...settings } = Object(preferences) as Record<string, unknown>;
  const hands = Object.entries(Object(drillDebts))
    .filter(([cell, left]) => /^(hard|soft|pairs) \w{1,2} [2-9TA]$/.test(cell) && (left === 1 || left === 2))
    .map(([cell, left]) => [cell, { left }]);
  return {
    ...same,
    settings: readValue(SettingsSchema, settings).value,
    drills: { hands: Object.fromEntries(hands), upTo: 0 },
  };
}

export const FROM_1: Migration = { stored, round };
