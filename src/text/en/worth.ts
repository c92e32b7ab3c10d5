/** The bet ramp, and what counting is worth. */
export default {
  'worth.title': 'What counting is worth',
  'worth.summary': 'See how small and how slow the gain is, for your table and your bets.',

  'ramp.label': 'Chips to bet at each true count',
  'ramp.count':
    '{end, select, low {{count, number, signed} or less} high {{count, number, signed} or more} other {{count, number, signed}}}',
  'ramp.bet': 'Bet at a true count of {count}',
  'ramp.raise': 'Bet more at a true count of {count}',
  'ramp.lower': 'Bet less at a true count of {count}',
  'ramp.changed': 'At a true count of {count}, the bet is {chips, plural, one {# chip} other {# chips}}.',
  'ramp.refused':
    'That bet was not changed. Use a multiple of {least, number}, from {least, number} to {most, number}.',
  'ramp.presets': 'Ready-made ramps',
  'ramp.flat': 'Flat',
  'ramp.spread': '1 to {units, number}',
} as const;
