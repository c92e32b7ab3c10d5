import type { TableName } from '../../core/engine/index.ts';
import type { Look } from '../../model/looks.ts';
import { TABLE_NAMES } from '../../model/table-code.ts';
import { CLEAN_DECISIONS, COMEBACK_CHIPS, QUICK_DECK_SECONDS, type TrophyId } from '../../model/trophies.ts';
import { type Message, msg } from '../../text/message.ts';
import './words/index.ts';

/** The trophy that gives each look. */
export const REWARDS: Record<Look, TrophyId> = {
  fan: 'hundred',
  stars: 'threeSevens',
  laurel: 'crown',
  pearl: 'countedShoe',
  deco: 'everyRoom',
};

export const rewardOf = (trophy: TrophyId): Look | undefined =>
  (Object.keys(REWARDS) as Look[]).find((look) => REWARDS[look] === trophy);

export const isForTable = (trophy: TrophyId): trophy is TableName =>
  TABLE_NAMES.includes(trophy as TableName);

export const trophyName = (trophy: TrophyId): Message =>
  isForTable(trophy)
    ? msg('trophies.tableName', { table: msg(`tables.${trophy}`) })
    : msg(`trophy.${trophy}`);

export const howToEarn = (trophy: Exclude<TrophyId, TableName>): Message =>
  msg(`earn.${trophy}`, { decisions: CLEAN_DECISIONS, seconds: QUICK_DECK_SECONDS, chips: COMEBACK_CHIPS });
