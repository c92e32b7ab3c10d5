import type { Store } from '../../storage/store.ts';
import { type Message, msg } from '../../text/message.ts';
import type { Status } from '../activity.ts';

/** Failing storage takes the line's place, as it does at the player's own table. */
export const lessonStatus = (store: Store, score: Status['score'], line: Message): Status =>
  store.status.value === 'saved'
    ? { score, line }
    : { score, line: msg('storage.notSaved'), isFlagged: true };
