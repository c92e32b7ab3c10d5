import type { GameReport } from '../platform/embed/protocol.ts';
import type { Told } from './activity.ts';

export const roundReport = ({ event, view }: Told): GameReport | null =>
  event.type === 'roundEnded'
    ? { type: 'roundFinished', result: view.net > 0 ? 'win' : view.net < 0 ? 'loss' : 'tie' }
    : null;
