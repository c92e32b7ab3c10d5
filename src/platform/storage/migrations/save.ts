import * as v from 'valibot';
import { STARTING_CHIPS } from '../../../core/engine/index.ts';
import { FIELDS, MIDDLE_SEAT } from '../../../model/records.ts';
import { fullTableCode, parseTable } from '../../../model/table-code.ts';

// The run's save is migrated as it is read, field by field and unchecked, so that a damaged one can still be salvaged,
// and set aside as it was found.

type Fields = Record<string, unknown>;

const ANY_OBJECT = v.looseObject({});

export const spelledOut = (code: string): string => fullTableCode(parseTable(code));

function from1({ lastBet, round, ...same }: Fields): Fields {
  return {
    ...same,
    version: same.version === 1 ? 2 : undefined,
    table: v.is(FIELDS.table, same.table) ? spelledOut(same.table) : same.table,
    others: [],
    // Format 1 kept no such figure.
    highest: v.is(FIELDS.chips, same.chips) ? Math.max(same.chips, STARTING_CHIPS) : undefined,
    lastBets: [{ seat: MIDDLE_SEAT, bet: lastBet }],
    round: v.is(ANY_OBJECT, round)
      ? {
          spots: [{ player: 0, seat: MIDDLE_SEAT, bet: round.bet, moves: round.moves, helped: round.hinted }],
        }
      : round,
  };
}

export function migrateSave(data: unknown): unknown {
  if (!v.is(ANY_OBJECT, data)) return data;
  const save = data.version === 1 || 'lastBet' in data ? from1(data) : data;
  return save.version === 2 ? { ...save, version: 3 } : save;
}
