import type { Rules } from '../../core/engine/index.ts';
import { roomNamed, roomNumber } from '../../core/tournament/rooms.ts';
import type { TournamentSetup } from '../../core/tournament/types.ts';
import type { Felt } from '../../model/felts.ts';
import { parseTable } from '../../model/table-code.ts';
import { type Message, msg } from '../../text/message.ts';
import { CROWN_FELT, stageTitle } from './crown/stages.ts';
import { roomTitle } from './rooms/room-facts.ts';
import type { StoredSetup } from './schema.ts';

// What a saved or recorded tournament was played as.

export type Kind = 'room' | 'challenge' | 'own' | 'friends' | 'crown';

export function kindOf({ toBeat, own, crown, people }: StoredSetup): Kind {
  if (own) return people > 1 ? 'friends' : 'own';
  return crown ? 'crown' : toBeat ? 'challenge' : 'room';
}

export function titleOf(stored: StoredSetup): Message {
  const kind = kindOf(stored);
  if (stored.crown) return stageTitle(stored.crown);
  return kind === 'room' || kind === 'challenge' ? roomTitle(stored.room) : msg(`kind.${kind}`);
}

export const feltOf = ({ room, crown }: StoredSetup): Felt => (crown ? CROWN_FELT : roomNamed(room).felt);

export const rulesOf = ({ room, table }: StoredSetup): Rules =>
  table ? parseTable(table) : roomNamed(room).rules;

/** As the core takes it. */
export function setupOf(stored: StoredSetup): TournamentSetup {
  const { room, seed, format, people, rivals, skills } = stored;
  return {
    room: roomNumber(room),
    seed,
    format,
    people,
    rules: rulesOf(stored),
    rivals,
    skills,
    playsOut: people > 1,
  };
}
