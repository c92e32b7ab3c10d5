import * as v from 'valibot';
import { STARTING_CHIPS } from '../engine/index.ts';
import { fullTableCode, parseTable } from '../links/table-code.ts';
import { msg } from '../text/message.ts';
import { type DrillProgress, readDrillProgress } from './drill-progress.ts';
import { DamageError, FIELDS, MIDDLE_SEAT, readAs, type RoundRecord } from './format.ts';
import { outcomeOf, replayRound, soloDeal } from './replay.ts';
import { readSettings, type Settings } from './settings.ts';

// From format 1 to format 2. They are pure, and serve the database and backups alike. Shoes did not change.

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

const spelledOut = (code: string): string => fullTableCode(parseTable(code));

/** Goes field by field and checks nothing, so that a damaged save can still be salvaged afterwards. */
export function migrateSave(data: unknown): unknown {
  if (!v.is(v.looseObject({}), data) || !(data.version === 1 || 'lastBet' in data)) return data;
  const { lastBet, round, ...same } = data;
  return {
    ...same,
    version: data.version === 1 ? 2 : undefined,
    table: v.is(table, data.table) ? spelledOut(data.table) : data.table,
    others: [],
    // Format 1 kept no such figure.
    highest: v.is(chips, data.chips) ? Math.max(data.chips, STARTING_CHIPS) : undefined,
    lastBets: [{ seat: MIDDLE_SEAT, bet: lastBet }],
    round: v.is(v.looseObject({}), round)
      ? {
          spots: [{ player: 0, seat: MIDDLE_SEAT, bet: round.bet, moves: round.moves, helped: round.hinted }],
        }
      : round,
  };
}

/** Format 1 kept no outcome, so the round is played once more. Its review is left until somebody wants it. */
export function migrateRound(data: unknown): RoundRecord {
  const { hinted, ...old } = readAs(Round1Schema, data);
  const deal = soloDeal(old);
  const outcome = outcomeOf(replayRound(deal).at(-1)!.game.round!, [{ ...deal.spots[0]!, helped: hinted }]);
  if (outcome.net !== old.net) throw new DamageError(msg('damage.result'));
  const { bet: _, moves: __, ...same } = old;
  return { ...same, table: spelledOut(old.table), others: [], ...outcome, review: null };
}

export function migratePreferences(data: unknown): { settings: Settings; drills: DrillProgress } {
  const { drillDebts, ...settings } = v.parse(v.fallback(v.looseObject({}), {}), data);
  const hands = Object.entries(Object(drillDebts)).map(([cell, left]) => [cell, { left }]);
  return {
    settings: readSettings(settings),
    drills: readDrillProgress({ hands: Object.fromEntries(hands) }),
  };
}
