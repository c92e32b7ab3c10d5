// A name is text from outside, in any script.

const MARK = String.raw`[\p{Grapheme_Extend}\p{Mc}\p{Emoji_Modifier}\u0E33\u0EB3]`;
/** What ties the next character to a letter: a joiner between emoji, or the virama of an Indian script. */
const TIED = String.raw`\u200D\p{Extended_Pictographic}|[\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0D4D]\u200D?\p{L}`;
/** A letter as people count them, or a flag. No real one has more than seven parts. Firefox has `Intl.Segmenter` only from version 125. */
const LETTER = new RegExp(String.raw`\p{RI}{2}|.(?:${TIED}|${MARK}|\u200D){0,6}`, 'gsu');

export const lettersOf = (name: string): string[] => name.match(LETTER) ?? [];

export const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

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

/** In Latin letters, roughly. Those from Hangul on, emoji among them, are about twice as wide. */
const widthOf = (letter: string): number =>
  (letter >= '\u1100' ? 2 : /[MWmw]/.test(letter) ? 1.5 : 1) +
  (letter.match(/[\p{Mc}\u0E33\u0EB3]/gu)?.length ?? 0) / 2;

/** With an ellipsis in place of whatever is wider than so many Latin letters. */
export function shortened(name: string, most: number): string {
  const letters = lettersOf(name);
  let width = 0;
  const edges = letters.map((letter) => (width += widthOf(letter)));
  return width <= most
    ? name
    : `${letters
        .filter((_, index) => edges[index]! <= most - 1)
        .join('')
        .trimEnd()}…`;
}

/** Its direction stays its own, and word joiners keep a message from reading `\x41` as an escape or `-1` as a number. */
export const isolated = (name: string): string =>
  `\u2068${name.replaceAll(/\\(?=[ux])|-(?=\d)/g, '$&\u2060')}\u2069`;
