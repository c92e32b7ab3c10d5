export const REFUSALS = {
  'unknown-move': 'That is not a blackjack move.',
  'out-of-chips': 'The run is over: fewer than 10 chips are left.',
  'no-round': 'Deal a round first.',
  'round-in-progress': 'Finish this round first.',
  'insurance-first': 'Take or decline insurance first.',
  'no-insurance-offer': 'Insurance is not on offer now.',
  'split-aces': 'A split ace gets only one card.',
  'needs-two-cards': 'You can only double on two cards.',
  'double-total': 'This table does not allow a double on that total.',
  'no-double-after-split': 'This table does not allow a double after a split.',
  'not-a-pair': 'You can only split two cards of equal value.',
  'hand-limit': 'You have as many hands as this table allows.',
  'no-surrender': 'This table has no surrender.',
  'surrender-too-late': 'You can only surrender as your first move.',
  'surrender-against-ace': 'Without a hole card, you cannot surrender against an ace.',
  'not-enough-chips': 'You do not have the chips for a second bet.',
  'bet-missing': 'A deal needs a bet, as a number of chips.',
  'bet-step': 'A bet is a multiple of 5.',
  'bet-too-small': 'The smallest bet is 10.',
  'bet-too-large': 'The largest bet is 500.',
  'bet-over-balance': 'You cannot bet more chips than you have.',
  'too-many-spots': 'A table has five spots, or two with one deck.',
  'unknown-player': 'A spot must belong to one of the game’s players.',
};

export type Refusal = keyof typeof REFUSALS;
export type BetRefusal = Extract<Refusal, `bet-${string}` | 'too-many-spots' | 'unknown-player'>;
export type MoveRefusal = Exclude<Refusal, BetRefusal>;

/** A move or bet that the rules forbid. The game it was tried on is unchanged. */
export class IllegalPlayError extends Error {
  override readonly name = 'IllegalPlayError';
  readonly reason: Refusal;

  constructor(reason: Refusal) {
    super(REFUSALS[reason]);
    this.reason = reason;
  }
}

/** Rules, chips, a seed or stacked cards that no game can start from. */
export class InvalidSetupError extends Error {
  override readonly name = 'InvalidSetupError';
}
