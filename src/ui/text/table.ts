import { type Outcome, REFUSALS } from '../../engine/index.ts';
import { counted, formatChips, formatNet } from '../format.ts';

export const tableText = {
  region: 'Table',
  controls: 'Controls',
  menu: 'Menu',
  chips: 'Chips',
  toGoal: (goal: number): string => `of ${formatChips(goal)}`,
  unit: ' chips',
  runIsWon: 'run won',
  dealer: 'Dealer',
  soft: 'Soft',
  bet: 'Bet',
  dealerTotal: (total: number, soft: boolean, cards: number): string => {
    if (soft && cards === 1) return 'Ace';
    return total > 21 ? `Bust ${total}` : soft && total < 21 ? `Soft ${total}` : String(total);
  },
  outcome: {
    blackjack: 'Win',
    win: 'Win',
    tie: 'Tie',
    loss: 'Loss',
    bust: 'Bust',
    surrender: 'Surrender',
  } satisfies Record<Outcome, string>,

  record: 'Record',
  howToPlay: 'How to play',
  settings: 'Settings',
  mute: 'Mute',
  hint: 'Hint',
  undo: 'Undo',
  clear: 'Clear',
  addChip: (value: number): string => `Add ${value}`,
  evenMoney: 'even money',
  practice: (table: string): string => `Practice · ${table}`,
  tableStatus: (table: string): string => `${table} table`,
  count: (running: number, trueCount: number): string =>
    `Count ${formatNet(running)} · true ${formatNet(trueCount)}`,
  shoe: (number: number): string => `Shoe ${number}`,
  fingerprint: 'fingerprint',

  refusals: REFUSALS,
  nothingToUndo: 'There is no change of bet to undo.',
  caughtUp: 'This game moved on in another tab, so this one has caught up.',
  tableKept: 'A round is in progress, so the table stays as it was. Change it in Settings afterwards.',

  firstBet: 'Add chips to your bet if you like, then Deal.',
  firstHand: (total: string): string =>
    `Get nearer 21 than the dealer without going over. Hit takes a card; Stand keeps ${total}.`,
  peeking: 'The dealer checks for blackjack…',
  insuranceTitle: 'Insurance?',
  insurance: (cost: number): string =>
    `A side bet of ${formatChips(cost)} that pays 2 to 1 if the dealer has blackjack.`,
  evenMoneyTitle: 'Even money?',
  evenMoneyOffer: (bet: number): string =>
    `Insure for a sure ${formatChips(bet)}, or decline and win ${formatChips(bet * 1.5)} unless the dealer has blackjack too.`,
  insuranceLost: (net: number): string => `No dealer blackjack, so the insurance is lost: ${formatNet(net)}.`,

  result: {
    blackjack: 'Blackjack',
    evenMoney: 'Even money',
    win: 'You win',
    tie: 'Tie',
    even: 'You break even',

    bust: 'Bust',
    surrender: 'Surrender',
    dealerBlackjack: 'Dealer blackjack',
  },
  lose: (chips: number): string => `You lose ${formatChips(chips)}`,
  dealerHasBlackjack: 'The dealer has blackjack.',
  cutCard: 'The cut card is out: this is the shoe’s last round.',
  dealerBusts: 'The dealer busts.',
  betReturned: 'Your bet is returned.',
  insuranceResult: (net: number): string => `Insurance ${formatNet(net)}.`,
  freshShoe: 'The shoe is freshly shuffled.',

  runWon: 'You won the run',
  runWonDetail: (chips: number): string => `From 1,000 chips to ${formatChips(chips)}.`,
  runLost: 'Out of chips',
  runLostDetail: 'A new run is free, and your record stays.',
  playOn: 'Play on',
  newRun: 'New run',

  replay: 'Replay',
  replayOf: (round: number): string => `Round ${formatChips(round)}`,
  replayStep: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  replayIntro: 'A replay: nothing is at stake, and your game is untouched.',
  previous: 'Previous',
  next: (move: string): string => `Next: ${move}`,
  leaveReplay: 'Leave replay',
  done: 'Done',

  drill: 'Drill',
  drillScore: (right: number, asked: number): string => `${right} of ${asked} right`,
  drillToLearn: (count: number): string =>
    count > 0 ? `${counted(count, 'hand')} to learn` : 'Nothing at stake',
  drillRight: (move: string): string => `Right: ${move}`,
  drillWrong: (best: string, move: string): string => `${best}, not ${move}`,
  nextHand: 'Next hand',
  leaveDrill: 'Leave drill',
  chart: 'Chart',
};
