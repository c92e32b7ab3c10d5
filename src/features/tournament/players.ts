import type { Card } from '../../core/engine/index.ts';
import { figuresOf } from '../../core/tournament/rooms.ts';
import type { Tournament } from '../../core/tournament/types.ts';
import { type Message, msg } from '../../text/message.ts';
import { figureName } from '../../text/names.ts';
import { type Friend, friendName } from './own/friend.ts';
import { shortened } from './own/letters.ts';
import type { StoredSetup } from './schema.ts';

/** A rival has a `figure`, and one of several people is a `friend`. With neither, it is "You". */
export interface Player {
  player: number;
  figure: Card | null;
  friend: Friend | null;
}

export type LineUp = Pick<Tournament, 'people' | 'rivals'> & Pick<StoredSetup, 'own'>;

/** By player. */
export const playersOf = (lineUp: LineUp): Player[] =>
  figuresOf(lineUp).map((figure, player) => ({
    player,
    figure,
    friend: (!figure && lineUp.own?.friends[player]) || null,
  }));

export const peopleOf = (lineUp: LineUp): Player[] => playersOf(lineUp).slice(0, lineUp.people);

export const isYou = ({ figure, friend }: Player): boolean => !figure && !friend;

/** How many Latin letters of a friend's name there is room for: in a sentence, on a plate, and in a cell. */
const ROOM = { full: Infinity, short: 9, initial: 5 };

export function nameOf({ figure, friend }: Player, size: keyof typeof ROOM | number = 'full'): Message {
  if (friend)
    return friendName({
      ...friend,
      name: shortened(friend.name, typeof size === 'number' ? size : ROOM[size]),
    });
  return figure ? figureName(figure) : msg('standing.you');
}
