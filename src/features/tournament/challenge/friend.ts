import { MIN_BET } from '../../../core/engine/index.ts';
import { type Format, placesAtStake, roomNamed, roomNumber } from '../../../core/tournament/rooms.ts';
import type { Challenge, FriendsResult } from '../../../model/links/challenge.ts';
import { fullTableCode } from '../../../model/table-code.ts';
import { type Message, msg } from '../../../text/message.ts';
import { rulesOf } from '../kind.ts';
import type { TournamentRecord } from '../schema.ts';
import { ownChips, ownPlace } from '../table/record.ts';

// A challenge has one goal, which is to win. The friend's result is only something to compare with.

/** A link holds a room, a seed, the rounds and the cuts. All else must be as that room has it. */
export function canBeChallenge(record: TournamentRecord): boolean {
  const room = roomNamed(record.room);
  const { people, format, rivals, skills = room.skills, crown } = record;
  return (
    people === 1 &&
    !crown &&
    (format.winners ?? 1) === 1 &&
    fullTableCode(rulesOf(record)) === fullTableCode(room.rules) &&
    String([rivals, skills]) === String([room.rivals, room.skills])
  );
}

/** What the player's link says of a tournament. */
export const challengeOf = (record: TournamentRecord): Challenge => ({
  room: roomNumber(record.room),
  seed: record.seed,
  format: record.format,
  place: ownPlace(record),
  chips: ownChips(record),
  exit: { round: record.rounds.length, gaveUp: record.gaveUp },
});

export function friendsResult({ place, chips, exit }: FriendsResult, format: Format): Message {
  if (place === 1) return msg('challenge.friendWon', { chips });
  if (exit?.gaveUp) return msg('challenge.friendGaveUp', { round: exit.round });
  const lastCut = format.cuts.at(-1);
  const round = exit?.round ?? 0;
  if (lastCut && round > lastCut && placesAtStake(format, lastCut) === 2)
    return msg('challenge.friendLostDuel');
  if (chips < MIN_BET) return msg('challenge.friendBroke', { place });
  const cut = format.cuts.indexOf(round) + 1;
  return cut > 0 ? msg('challenge.friendCut', { cut }) : msg('challenge.friendPlaced', { place, chips });
}

function verdict(record: TournamentRecord, friend: FriendsResult): Message {
  const place = ownPlace(record);
  if (record.gaveUp) return msg('challenge.unfinished');
  if (place === 1) return msg(friend.place === 1 ? 'challenge.bothWon' : 'challenge.wonAlone');
  if (place === friend.place) return msg('challenge.samePlace');
  return msg(place < friend.place ? 'challenge.higher' : 'challenge.lower');
}

/** Below the ending's title, which goes by the same place. */
export const challengeEnding = (record: TournamentRecord, friend: FriendsResult): Message =>
  msg('challenge.ending', { friend: friendsResult(friend, record.format), verdict: verdict(record, friend) });
