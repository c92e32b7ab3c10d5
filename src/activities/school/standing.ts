import type { Store } from '../../storage/store.ts';
import { type Message, msg } from '../../text/message.ts';

/** Where the learner stands, for the lobby. `share` is of the whole course. */
export const schoolStanding = (_store: Store): { line: Message; share: number } => ({
  line: msg('title'),
  share: 0,
});
