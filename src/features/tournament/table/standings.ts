import { type Card, MIN_BET, type TableView } from '../../../core/engine/index.ts';
import { sum } from '../../../core/sum.ts';
import {
  type Format,
  type RoomName,
  roomNamed,
  roomNumber,
  SEAT_OF_PLAYER,
} from '../../../core/tournament/rooms.ts';
import { buttonOf, placesOf, pursesAfter, roundsFinished } from '../../../core/tournament/standings.ts';
import type { Tournament } from '../../../core/tournament/types.ts';
import type { Felt } from '../../../model/felts.ts';
import type { Seats, Standing } from '../../../table/activity.ts';
import type { Message } from '../../../text/message.ts';
import { roomTitle } from '../rooms/room-facts.ts';

type PlayedRounds = Pick<Tournament, 'format' | 'rounds' | 'firstButton' | 'bets'>;

function betOf(
  { rounds, bets }: PlayedRounds,
  index: number,
  view: TableView,
  player: number,
): number | null {
  if (view.phase === 'empty')
    return (rounds[index]?.spots ?? bets).find((each) => each.player === player)?.bet ?? null;
  const hands = view.spots.find((spot) => spot.player === player)?.hands;
  return hands ? sum(hands, ({ bet }) => bet) : null;
}

/**
 * Everyone's chips and places while the round at `index` is on show. They are those from before the round until its
 * result can be seen, since that is what a player reckons with.
 */
export function standingsAt(
  played: PlayedRounds,
  figures: readonly (Card | null)[],
  index: number,
  view: TableView,
): Standing[] {
  const finished = Math.min(roundsFinished(played), index + Number(view.phase === 'over'));
  const chips = pursesAfter(played, finished);
  const places = placesOf({ ...played, rounds: played.rounds.slice(0, finished) });
  const button = buttonOf(played, index);
  return figures
    .map((figure, player) => ({
      player,
      seat: SEAT_OF_PLAYER[player]!,
      figure,
      chips: chips[player]!,
      place: places[player]!,
      isOut: chips[player]! < MIN_BET,
      hasButton: player === button,
      bet: betOf(played, index, view, player),
    }))
    .sort((a, b) => a.seat - b.seat);
}

/** What the table shows of a room, with what How to play adds. */
export class ShownRoom {
  readonly felt: Felt;
  readonly name: Message;
  readonly seats = SEAT_OF_PLAYER.length;
  readonly number: number;
  readonly format: Format;

  constructor({ room, format }: { room: RoomName; format: Format }) {
    this.felt = roomNamed(room).felt;
    this.name = roomTitle(room);
    this.number = roomNumber(room);
    this.format = format;
  }
}

export const seatsOf = (standings: Standing[]): Seats => ({
  standings,
  company: standings.flatMap(({ figure, ...standing }) => (figure ? [{ ...standing, figure }] : [])),
});
