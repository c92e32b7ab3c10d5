import { csvFormatRow } from 'd3-dsv';
import { type Card, handValue, type Round } from '../engine/index.ts';
import { type OnProgress, roundBatches } from './batches.ts';
import type { RoundRecord } from './format.ts';
import type { Ledger } from './ledger.ts';
import { replayRound } from './replay.ts';

/** Without it, Excel reads the file in a local code page. */
const BYTE_ORDER_MARK = '\uFEFF';

const cardsText = (cards: readonly Card[]): string => cards.join(' ').replaceAll('T', '10');

/** Local time in the one form that every spreadsheet takes for a date. */
function localTime(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

// Split hands are parted by a bar: a spreadsheet would take "12/18" for a date.
const COLUMNS: Record<string, (record: RoundRecord, round: Round) => string | number> = {
  Round: (record) => record.number,
  Run: (record) => record.run,
  Time: (record) => localTime(record.time),
  Table: (record) => record.table,
  Shoe: (record) => record.shoe,
  Bet: (record) => record.bet,
  'Your cards': (_, round) => round.hands.map((hand) => cardsText(hand.cards)).join(' | '),
  'Your totals': (_, round) => round.hands.map((hand) => handValue(hand.cards).total).join(' | '),
  'Dealer cards': (_, round) => cardsText(round.dealer),
  'Dealer total': (_, round) => handValue(round.dealer).total,
  Moves: (record) => record.moves,
  'Hinted moves': (record) => record.hinted.length,
  Results: (_, round) => round.hands.map((hand) => hand.outcome).join(' | '),
  Insurance: (_, round) => round.insurance,
  Net: (record) => record.net,
  Balance: (record) => record.chips + record.net,
};

function line(record: RoundRecord): string {
  const round = replayRound(record).round!;
  return `${csvFormatRow(Object.values(COLUMNS).map((cell) => String(cell(record, round))))}\r\n`;
}

export async function writeCsv(
  ledger: Pick<Ledger, 'rounds'>,
  lastRound: number,
  onProgress?: OnProgress,
): Promise<Blob> {
  const parts = [`${BYTE_ORDER_MARK}${csvFormatRow(Object.keys(COLUMNS))}\r\n`];
  for await (const batch of roundBatches(ledger, 1, lastRound, onProgress))
    parts.push(batch.map(line).join(''));
  return new Blob(parts, { type: 'text/csv' });
}
