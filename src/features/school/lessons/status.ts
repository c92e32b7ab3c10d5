import type { Store } from '../../../platform/storage/store.ts';
import type { Status } from '../../../table/activity.ts';
import { type Message, msg } from '../../../text/message.ts';
import type { Panel } from './panel.ts';

/** Failing storage takes the line's place. A card on the felt hides the line, so the plate says it then. */
export function lessonStatus(
  store: Store,
  score: NonNullable<Status['score']>,
  line: Message,
  card: Panel | null,
): Status {
  if (store.status.value === 'saved') return { score, line };
  const notSaved = msg('storage.notSaved');
  return { score: card ? { ...score, detail: notSaved } : score, line: notSaved, isFlagged: true };
}
