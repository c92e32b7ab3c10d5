import type { Move, Outcome } from '../../engine/index.ts';
import type { SaveStatus } from '../../record/ledger.ts';

export const commonText = {
  title: 'Soft Seventeen',
  close: 'Close',
  cancel: 'Cancel',
  ok: 'OK',
  working: 'Working it out…',
  partMissing: 'That part of the game did not load. Check your connection, then reload the page.',
  copy: (what: string): string => `Copy ${what.toLowerCase()}`,
  copied: 'Copied.',
  copyByHand:
    'This page may not use the clipboard. The text is selected: press Ctrl+C or ⌘C, or hold it and choose Copy.',
  copyIsWhole: 'Only the start is shown. Copying gives all of it.',
  paused: 'Paused',
  pausedDetail: 'The page around this game has paused it. Your hand will be just as you left it.',
  moves: {
    deal: 'Deal',
    hit: 'Hit',
    stand: 'Stand',
    double: 'Double',
    split: 'Split',
    surrender: 'Surrender',
    insure: 'Insure',
    decline: 'No insurance',
  } satisfies Record<Move, string>,
  outcomes: {
    blackjack: 'Blackjack',
    win: 'Win',
    tie: 'Tie',
    loss: 'Loss',
    bust: 'Bust',
    surrender: 'Surrendered',
  } satisfies Record<Outcome, string>,
  notSaved: 'Not saved',
  saveStatus: {
    saved: 'Saved in this browser.',
    blocked:
      'Not saved: this browser is blocking storage here. Play lasts until the page closes, and a backup still works.',
    full: 'Not saved: this browser’s storage is full. Saving resumes when there is room, and a backup still works.',
    newer:
      'Not saved: the stored game is from a newer version, so it is left untouched. Close the game’s tabs and open it again to update.',
    practice: 'Not saved: this is a practice link. Your own game is untouched.',
  } satisfies Record<SaveStatus, string>,
  caughtUpTitle: 'Caught up',
  newerTitle: 'Your save is from a newer version',
  damagedTitle: 'Your save was damaged',
  damaged:
    'It has been set aside as it was, and you can download it from the record. Your finished rounds and your balance are kept as far as they could be read. If the hand in play was lost, its bet has been returned.',
};
