import type { Format } from '../../../core/tournament/rooms.ts';
import type { FriendsResult } from '../../../model/links/challenge.ts';
import { type Message, msg } from '../../../text/message.ts';
import { friendsResult } from './friend.ts';

/** Before the first bet, and in How to play. */
export const challengeIntro = (
  friend: FriendsResult,
  format: Format,
): { title: Message; text: Message[] } => ({
  title: msg('challenge.introTitle'),
  text: [friendsResult(friend, format), msg('challenge.intro')],
});
