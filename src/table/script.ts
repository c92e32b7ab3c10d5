import type { SoundName } from '../audio/sounds.ts';
import { clearedView, type GameEvent, hasBlackjack, type TableView, viewAfter } from '../engine/index.ts';

/** One moment in the retelling of a command. Times are seconds at normal speed. */
export interface Beat {
  /** Null for clearing the last round's cards. */
  event: GameEvent | null;
  /** The table once it has happened. */
  view: TableView;
  start: number;
  /** When the player can see it: totals, the balance and announcements wait for this. */
  shown: number;
  sounds: { name: SoundName; at: number }[];
}

interface Timing {
  /** Before it starts. */
  pause?: number;
  shownAfter?: number;
  /** From its start until the next may begin. */
  length: number;
  sounds?: Partial<Record<SoundName, number>>;
}

const LANDING = 0.27;
const DEALER_PAUSE = 0.22;
const SWEEP: Timing = { length: 0.26, sounds: { sweep: 0 } };

export function resultSound(view: TableView): SoundName {
  if (view.net > 0) return hasBlackjack(view.hands) ? 'blackjack' : 'win';
  return view.net < 0 ? 'lose' : 'tie';
}

function timingOf(event: GameEvent, view: TableView): Timing {
  const isOpening = view.dealerIds.length < 2 || event.type === 'holeCardDealt';
  const dealing = { shownAfter: LANDING, sounds: { slide: 0, land: LANDING } };
  switch (event.type) {
    case 'roundStarted':
      return { length: 0.08, sounds: { stack: 0.2 } };
    case 'cardDealt':
      return { ...dealing, length: isOpening ? 0.2 : 0.36 };
    case 'holeCardDealt':
      return { ...dealing, length: 0.32 };
    case 'dealerCardDealt':
      return isOpening ? { ...dealing, length: 0.2 } : { ...dealing, pause: DEALER_PAUSE, length: 0.4 };
    case 'holeCardRevealed':
      return { pause: DEALER_PAUSE, shownAfter: 0.22, length: 0.4, sounds: { flip: 0.12 } };
    case 'dealerPeeked':
      return { shownAfter: 0.55, length: 0.7, sounds: { flip: 0.05 } };
    case 'insuranceAnswered':
      return event.bet > 0 ? { length: 0.45, sounds: { stack: 0.25 } } : { length: 0 };
    case 'handDoubled':
      return { length: 0.32, sounds: { stack: 0.25 } };
    case 'handSplit':
      return { shownAfter: 0.2, length: 0.42, sounds: { slide: 0, stack: 0.27 } };
    case 'insuranceSettled':
    case 'handSettled':
      return {
        pause: 0.14,
        length: event.net === 0 ? 0.12 : 0.34,
        sounds: event.net === 0 ? {} : { stack: event.net > 0 ? 0.26 : 0 },
      };
    case 'turnStarted':
      return { length: view.hands.length > 1 ? 0.2 : 0 };
    case 'roundEnded':
      return { length: 0.3, sounds: { [resultSound(view)]: 0 } };
    case 'shoeShuffled':
      return {
        pause: view.phase === 'over' ? 0.9 : 0,
        shownAfter: 1.9,
        length: 2.1,
        sounds: { shuffle: 0.3 },
      };
    case 'runWon':
      return { pause: 0.7, length: 1, sounds: { runWon: 0 } };
    case 'runLost':
      return { pause: 0.7, length: 0.9, sounds: { runLost: 0 } };
    case 'runStarted':
    case 'tableChanged':
      return { length: 0.1 };
    case 'insuranceOffered':
    case 'handStood':
    case 'cutCardReached':
      return { length: 0 };
  }
}

const STARTS_ON_A_CLEAR_TABLE = new Set<GameEvent['type']>(['roundStarted', 'runStarted', 'tableChanged']);

/** Gives each event its moment. `view` is the table before the first. */
export function writeScript(view: TableView, events: readonly GameEvent[]): Beat[] {
  const beats: Beat[] = [];
  let time = 0;
  const add = (
    event: GameEvent | null,
    after: TableView,
    { pause = 0, shownAfter = 0, length, sounds = {} }: Timing,
  ): void => {
    const start = time + pause;
    const cues = Object.entries(sounds).map(([name, offset]) => ({
      name: name as SoundName,
      at: start + offset,
    }));
    const shown = Math.max(start + shownAfter, beats.at(-1)?.shown ?? 0);
    beats.push({ event, view: after, start, shown, sounds: cues });
    time = start + length;
  };
  for (const event of events) {
    const before = beats.at(-1)?.view ?? view;
    if (STARTS_ON_A_CLEAR_TABLE.has(event.type) && before.phase !== 'empty')
      add(null, clearedView(before), SWEEP);
    const after = viewAfter(before, event);
    add(event, after, timingOf(event, after));
  }
  return beats;
}
