import type { Card } from '../../../core/engine/index.ts';
import { type Message, msg } from '../../../text/message.ts';
import { figureName } from '../../../text/names.ts';
import { t } from '../../../text/translate.ts';

export const MOST_LETTERS = 12;

const MARK = String.raw`[\p{Grapheme_Extend}\p{Mc}\p{Emoji_Modifier}\u0E33\u0EB3]`;
/** What ties the next character to a letter: a joiner between emoji, or the virama of an Indian script. */
const TIED = String.raw`\u200D\p{Extended_Pictographic}|[\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0D4D]\u200D?\p{L}`;
/** A letter as people count them, or a flag. Firefox has `Intl.Segmenter` only from version 125. */
const LETTER = new RegExp(String.raw`\p{RI}{2}|.(?:${TIED}|${MARK}|\u200D)*`, 'gsu');

export const lettersOf = (name: string): string[] => name.match(LETTER) ?? [];

const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Without whatever would reach beyond it: line breaks, a change of direction, or a tower of accents. */
export function tidyName(typed: string): string {
  const name = typed
    .replaceAll(/[\p{Bidi_Control}\p{Cs}\u200B]/gu, '')
    .replaceAll(/[\s\p{Cc}\u2800\u115F\u1160\u3164\uFFA0]+/gu, ' ')
    .normalize()
    .replaceAll(/(\p{Mn}{3})\p{Mn}+/gu, '$1')
    .trim();
  return name.replaceAll(UNSEEN, '').trim() ? name : '';
}

/** Two names that differ only in case, width or spacing sound the same. */
const plainly = (name: string): string =>
  name.normalize('NFKC').replaceAll(UNSEEN, '').replaceAll(' ', '').toLowerCase();

export const defaultName = (player: number): string => t('friend.defaultName', { number: player + 1 });

/** By player, why a name as it was typed won't do. Of two alike, the fault is with the later one that was typed. */
export function nameFaults(typed: string[], rivals: Card[]): (Message | null)[] {
  const names = typed.map((each) => tidyName(each));
  const given = names.flatMap((name, player) => (name ? [] : [defaultName(player)]));
  return names.map((name, player) => {
    const count = lettersOf(name).length;
    if (count > MOST_LETTERS) return msg('own.nameTooLong', { most: MOST_LETTERS, count });
    const isAmong = (others: string[]): boolean => others.some((other) => plainly(other) === plainly(name));
    if (name && isAmong([...given, ...names.slice(0, player)])) return msg('own.nameTaken');
    return isAmong(rivals.map((figure) => t(figureName(figure)))) ? msg('own.nameOfRival') : null;
  });
}
