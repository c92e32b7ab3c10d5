import * as v from 'valibot';
import { type Message, msg } from '../../../text/message.ts';

export const COLOURS = ['red', 'blue', 'amber', 'violet', 'teal', 'rose'] as const;
export type Colour = (typeof COLOURS)[number];

/** In code units. One letter may take many. */
export const LONGEST_STORED_NAME = 200;

/** One of several people at a table. An empty name is the default one. */
export const FriendSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_STORED_NAME)),
  colour: v.picklist(COLOURS),
});

export type Friend = v.InferOutput<typeof FriendSchema>;

export const friendName = ({ name }: Friend, player: number): Message =>
  name ? msg('friend.name', { name }) : msg('friend.defaultName', { number: player + 1 });
