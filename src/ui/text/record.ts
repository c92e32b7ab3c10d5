import type { Rate } from '../../record/chance.ts';
import { counted, formatAverage, formatChips, formatNet, formatTime } from '../format.ts';

const RATE_NAMES: Record<Rate, string> = {
  wins: 'Wins',
  ties: 'Ties',
  losses: 'Losses',
  blackjacks: 'Blackjacks',
};

export const recordText = {
  title: 'Record',
  back: 'Back to table',
  sections: 'Record sections',
  tabs: { overview: 'Overview', rounds: 'Rounds', decisions: 'Decisions', shoes: 'Shoes', saves: 'Saves' },
  addingUp: 'Adding up your rounds',
  unreadableRecord: 'The record could not be read just now. Reload the page to try again.',
  emptyTitle: 'No rounds yet',
  empty:
    'Play a round and it will be here, with its cards, your balance over time and how your luck compares with chance.',
  playNow: 'Play a round',

  roundsFinished: 'Rounds finished',
  rates: RATE_NAMES,
  runsWon: 'Runs won',
  runsLost: 'Runs lost',
  quickestWin: 'Quickest win',
  quickest: (rounds: number | null): string => (rounds === null ? 'None yet' : counted(rounds, 'round')),
  highest: 'Highest balance',

  balance: 'Balance',
  span: 'Span of the chart',
  spans: { run: 'This run', all: 'All time' },
  balanceChart: (rounds: number, low: number, high: number, last: number): string =>
    `Balance over ${counted(rounds, 'round')}: lowest ${formatChips(low)}, highest ${formatChips(high)}, ending at ${formatChips(last)}.`,
  runNotStarted: 'This run has no rounds yet.',
  start: 'Start',
  after: (rounds: number): string => `After ${counted(rounds, 'round')}`,
  round: (number: number): string => `Round ${formatChips(number)}`,

  chanceTitle: 'You and chance',
  chanceIntro: (rounds: number): string =>
    `The bar is where 19 in 20 basic-strategy players land after ${counted(rounds, 'round')}. The dot is you.`,
  usual: (low: number, high: number, expected: string): string =>
    `Chance predicts ${expected}: usually ${low === high ? formatChips(low) : `${formatChips(low)} to ${formatChips(high)}`}.`,
  standing: { within: 'In the usual range', above: 'Above the usual range', below: 'Below the usual range' },
  sample: (rounds: number): string =>
    rounds < 100
      ? 'That is too few rounds to tell you anything: one short streak can swing every figure.'
      : rounds < 2000
        ? 'That is still a small sample, so wide swings are normal. One figure in twenty falls outside its bar by chance alone.'
        : 'One figure in twenty falls outside its bar by chance alone. Play that differs from basic strategy, or custom rules, shifts them too.',
};

export const roundsText = {
  list: 'Every round, newest first',
  you: 'You',
  dealer: 'Dealer',
  total: (total: string): string => `Total ${total}`,
  noMoves: 'No moves',
  unreadable: 'This entry could not be read.',

  result: (net: number): string => (net > 0 ? 'Win' : net < 0 ? 'Loss' : 'Tie'),
  hand: (index: number, hands: number): string => (hands > 1 ? `Hand ${index + 1}` : 'You'),
  facts: (time: number, table: string, bet: number, shoe: number): string =>
    `${formatTime(time)} · ${table} table · bet ${bet} · shoe ${shoe}`,
  insurance: (bet: number): string => `Insurance of ${formatChips(bet)} is included.`,
  net: (net: number, balance: number): string =>
    `${formatNet(net)} in all, leaving ${counted(balance, 'chip')}.`,
  moves: 'Moves',
  asChart: 'As the chart says.',
  slip: (best: string, cost: number): string =>
    `The chart says ${best}, so this costs ${formatAverage(cost)} chips on average.`,
  hinted: 'Made with help.',
  replay: 'Replay',
  link: 'Practice link',
  linkDetail: 'Whoever opens it is dealt these cards, for practice.',
};

export const decisionsText = {
  accuracyTitle: 'Accuracy',
  unaided: 'On your own',
  hinted: 'With help',
  ofDecisions: (right: number, all: number): string =>
    `${formatChips(right)} of ${formatChips(all)} by the chart`,
  none: 'None yet',
  helpMeans: 'Help is the hint, the chart or the odds. The line shows only decisions made on your own.',
  accuracyChart: (points: string[]): string => `Accuracy over time: ${points.join(', ')}.`,
  tooFewForChart:
    'A line of your accuracy over time appears once you have played a few dozen hands on your own.',

  partsTitle: 'Where your result came from',
  parts: { edge: 'House edge', mistakes: 'Mistakes', luck: 'Luck' },
  total: 'Your result',
  luck: (spread: number): string =>
    `Over this many bets, luck stays within ${formatChips(spread)} chips either way for about 19 players in 20.`,

  habitsTitle: 'Costliest habits',
  noHabits: 'No slips so far: every move has followed the chart.',
  habit: (move: string, best: string, times: number): string =>
    `${move} instead of ${best}, ${times === 1 ? 'once' : counted(times, 'time')}`,
  insuranceHabit: 'Insurance against an ace',

  mapTitle: 'Map of your mistakes',
  mapIntro:
    'The strategy chart, marked with the hands you have played on your own. A number counts your slips there.',
  mapKey: { unseen: 'Not met', right: 'Always right', some: 'Some slips', mostly: 'Mostly slips' },
  mapCell: (slips: number, decisions: number): string => `${counted(slips, 'slip')} in ${decisions}`,
};

export const shoesText = {
  inPlay: (number: number): string => `Shoe ${number}, in play`,
  how: 'Each shoe shows a fingerprint before its first card. Once it is retired, the text behind that fingerprint is revealed here: a salt, then every card in order.',
  retired: 'Retired shoes',
  none: 'None yet. A shoe is retired when three quarters of it are dealt, when you change table, or when you start a new run.',
  dealt: (dealt: number, size: number): string => `${dealt} of ${size} dealt`,
  check: 'Check',
  revealed: 'Revealed text',
  matches: 'The SHA-256 of the revealed text is the fingerprint that was shown.',
  differs: 'The revealed text does not match the fingerprint. The stored shoe has been altered or damaged.',
  cardsMatch: (cards: number): string =>
    cards === 0
      ? 'No card was dealt from this shoe.'
      : `All ${counted(cards, 'card')} dealt from it came in this order.`,
  cardsPartly: (compared: number, dealt: number): string =>
    `${compared} of its ${dealt} dealt cards came in this order. The rest are in no finished, readable round.`,
  cardsDiffer: (cards: number): string =>
    `${counted(cards, 'card')} in the recorded rounds did not come in this order.`,
  byHand:
    'To check it yourself, paste the revealed text into any SHA-256 tool, with no line break after it. T stands for 10.',
};

export const savesText = {
  backupTitle: 'Back up and restore',
  backupDetail:
    'A browser can clear its storage without asking. A backup file holds your game, every round and every shoe, the order of the one in play included. Settings stay on this device.',
  backUp: 'Back up',
  restore: 'Restore from a backup',
  exportTitle: 'Export',
  exportDetail: 'Every round, one to a row, for a spreadsheet.',
  exportCsv: 'Export CSV',
  eraseTitle: 'Erase',
  eraseDetail: 'Removes the game, the record and the settings from this browser.',
  erase: 'Erase everything',
  eraseAsk: 'Erase everything?',
  eraseWarning: (rounds: number, chips: number): string =>
    `Your ${counted(chips, 'chip')}, ${counted(rounds, 'round')} and settings will be gone for good, unless you have a backup.`,
  erased: 'Everything is erased.',
  setAsideTitle: 'Damaged saves',
  setAside: (count: number): string => `${counted(count, 'damaged save')} set aside, exactly as found.`,
  downloadSetAside: 'Download damaged saves',
  ownGameOnly: 'Restoring and erasing are off here, so that the stored game stays untouched.',

  working: {
    backup: 'Making the backup',
    csv: 'Making the CSV',
    check: 'Checking the file',
    restore: 'Restoring',
  },
  made: (name: string): string => `${name} is in your downloads.`,
  fileTitle: 'Your file',
  maybeBlocked: (name: string): string =>
    `The page around this game may block downloads. If ${name} did not arrive, copy its text into a file of that name.`,
  fileText: 'File text',
  restoreAsk: 'Restore this backup?',
  restoreFrom: (time: Date, rounds: number, chips: number): string =>
    `The backup, made ${formatTime(time)}, has ${counted(rounds, 'round')} and ${counted(chips, 'chip')}.`,
  restoreReplaces: (rounds: number, chips: number): string =>
    `It will replace your current game and record: ${counted(rounds, 'round')} and ${counted(chips, 'chip')}.`,
  replace: 'Replace',
  restored: (rounds: number): string => `Restored ${counted(rounds, 'round')}.`,
  unchanged: 'Nothing was changed.',
  storageFull: 'This browser’s storage is too full for it.',
  failed: (cause: string): string => `That did not work: ${cause}`,
};
