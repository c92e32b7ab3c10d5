/** Counting, in the school and at the table. */
export default {
  'table.count': 'Count {running, number, signed} · true {trueCount, number, signed}',
  'settings.count': 'Card count',
  'settings.countDetail': 'The Hi-Lo running and true count.',
} as const;
