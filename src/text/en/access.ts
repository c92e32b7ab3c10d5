/** Large print and full screen. A `word` goes under an icon in a small button: one word, of nine letters at most. */
export default {
  'settings.largePrint': 'Large print',
  'settings.largePrintDetail':
    'Larger figures on cards and totals, a plain dark table, and a word on every icon.',
  fullScreen: 'Full screen',
  'word.back': 'Back',
  'word.cards': 'Cards',
  'word.chart': 'Chart',
  'word.close': 'Close',
  'word.help': 'Help',
  'word.leave': 'Leave',
  'word.mute': 'Mute',
  'word.print': 'Print',
  'word.record': 'Record',
  'word.results': 'Results',
  'word.settings': 'Settings',
} as const;
