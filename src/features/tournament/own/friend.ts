import * as v from 'valibot';
import { type Message, msg } from '../../../text/message.ts';
import { isolated, shortened, tidyName } from './letters.ts';

export const COLOURS = ['blue', 'amber', 'violet', 'teal', 'rose', 'grey'] as const;
export type Colour = (typeof COLOURS)[number];

/** In code units. One letter may take many. */
export const LONGEST_STORED_NAME = 200;

/** In Latin letters. */
const WIDEST_NAME = 24;

/** One of several people at a table. With an empty name, they go by their colour's. */
export const FriendSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_STORED_NAME)),
  colour: v.picklist(COLOURS),
});

export type Friend = v.InferOutput<typeof FriendSchema>;

export const colourName = (colour: Colour): Message => msg(`own.colour.${colour}`);

/** Safe in any sentence. */
export function friendName({ name: given, colour }: Friend): Message {
  const name = shortened(tidyName(given), WIDEST_NAME);
  return name ? msg('friend.name', { name: isolated(name) }) : colourName(colour);
}
