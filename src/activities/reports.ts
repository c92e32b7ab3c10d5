import type { GameReport } from '../embed/protocol.ts';
import type { GameEvent } from '../engine/index.ts';

export const roundReport = (event: GameEvent): GameReport | null =>
  event.type === 'roundEnded'
    ? { type: 'roundFinished', result: event.net > 0 ? 'win' : event.net < 0 ? 'loss' : 'tie' }
    : null;
