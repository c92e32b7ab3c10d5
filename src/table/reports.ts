import type { GameEvent } from '../core/engine/index.ts';
import type { GameReport } from '../platform/embed/protocol.ts';

export const roundReport = (event: GameEvent): GameReport | null =>
  event.type === 'roundEnded'
    ? { type: 'roundFinished', result: event.net > 0 ? 'win' : event.net < 0 ? 'loss' : 'tie' }
    : null;
