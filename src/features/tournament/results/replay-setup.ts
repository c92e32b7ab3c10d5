import type { TableView } from '../../../core/engine/index.ts';
import type { Banner, Shown } from '../../../table/activity.ts';
import type { ReplaySetup } from '../../../table/replay/replay.ts';
import { friendInTurn, narrateFriends } from '../friends/turn-words.ts';
import { nameOf, playersOf } from '../players.ts';
import type { TournamentRecord } from '../schema.ts';
import type { Decision } from '../table/felt/room-felt.tsx';
import { historyOf } from '../table/record.ts';
import { ShownRoom } from '../table/shown-room.tsx';
import { type RoomSeats, seatsAt, type Standing } from '../table/standings.ts';

/** The room as it was in the round at `index`. Among friends it names whose move it was, and gives each one's result. */
export function replaySetupOf(record: TournamentRecord, index: number): ReplaySetup {
  const [played, players] = [historyOf(record), playersOf(record)];
  const seatsIn = (view: TableView): RoomSeats => seatsAt(played, players, index, view);
  const seating = { people: record.people, seatsAt: seatsIn };
  if (record.people === 1) return { ...seating, room: new ShownRoom(record) };

  const turnAt = (shown: Shown): Standing | null =>
    shown.view.phase === 'empty' ? null : friendInTurn(shown, seatsIn(shown.view));
  const decisionAt = (shown: Shown): Decision => ({
    turn: turnAt(shown),
    showsResults: shown.view.phase === 'over',
  });
  return {
    ...seating,
    room: new ShownRoom(record, decisionAt, false),
    banner: (shown): Banner | null => {
      const who = turnAt(shown);
      return who && { look: 'occasion', title: nameOf(who), text: [] };
    },
    narrate: ({ event, view }) => narrateFriends(event, view, seatsIn(view)),
  };
}
