import type { Card } from '../../../core/engine/index.ts';
import { type Message, msg } from '../../../text/message.ts';
import { figureName } from '../../../text/names.ts';
import { t } from '../../../text/translate.ts';
import { type Colour, colourName } from './friend.ts';
import { lettersOf, tidyName, UNSEEN } from './letters.ts';

export const MOST_LETTERS = 12;

/** Two names that differ only in case, width or spacing sound the same. */
export const plainly = (name: string): string =>
  name.normalize('NFKC').replaceAll(UNSEEN, '').replaceAll(' ', '').toLowerCase();

/** By player, why a name as it was typed won't do. Of two alike, the fault is with the later one that was typed. */
export function nameFaults(typed: string[], colours: readonly Colour[], rivals: Card[]): (Message | null)[] {
  const names = typed.map((each) => tidyName(each));
  const given = names.flatMap((name, player) => (name ? [] : [t(colourName(colours[player]!))]));
  return names.map((name, player) => {
    const count = lettersOf(name).length;
    if (count > MOST_LETTERS) return msg('own.nameTooLong', { most: MOST_LETTERS, count });
    const isAmong = (others: string[]): boolean => others.some((other) => plainly(other) === plainly(name));
    if (name && isAmong([...given, ...names.slice(0, player)])) return msg('own.nameTaken');
    return isAmong(rivals.map((figure) => t(figureName(figure)))) ? msg('own.nameOfRival') : null;
  });
}
