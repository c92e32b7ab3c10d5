import { type Message, msg } from './message.ts';

// Every number that a player types is read here.

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row from its zero, and some rows adjoin. */
function digitOf(character: string): string {
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(character.codePointAt(0)! - below - 1))) below++;
  return String(below % 10);
}

/** Any keyboard's digits, signs and separators, as ASCII has them. */
export const plainCharacters = (text: string): string =>
  text
    .replaceAll(/[\uff00-\uffef]/g, (wide) => wide.normalize('NFKC'))
    .replaceAll(/\s/g, ' ')
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(/\p{Nd}/gu, digitOf)
    .replaceAll(/[\p{Pd}−ー]/gu, '-')
    .replaceAll(/[‘’ʼ`٬]/g, "'")
    .replaceAll(/[。٫]/g, '.')
    .replaceAll('、', ',');

/** Groups are of three digits, or in India also of two before the last. They share one separator. */
const GROUPED = /^([1-9]\d{0,2}(?:([.,' ])(?:\d{2,3}\2)*\d{3}))(?:(?!\2)[.,](\d*))?$/;
const UNGROUPED = /^(?=.*\d)(\d*)()(?:[.,](\d*))?$/;

const groupSeparator = (locale: string): string | undefined =>
  new Intl.NumberFormat(locale).formatToParts(1e6).find(({ type }) => type === 'group')?.value;

/**
 * The number in `text`, or why there is none. Any way of writing one will do where it can mean only one thing.
 * "1.500" is the exception: it is 1500 where `locale` groups digits so, and elsewhere could as well be 1.5.
 */
export function readNumber(text: string, locale: string): number | Message {
  const typed = text.trim().slice(0, 16);
  const [, sign, figure] = /^([+-]?)\s*(.*)$/s.exec(plainCharacters(text).trim())!;
  const [, whole, group, fraction] = GROUPED.exec(figure!) ?? UNGROUPED.exec(figure!) ?? [];
  if (whole === undefined) return msg('number.unreadable', { typed });
  if (/^\d+[.,]\d+$/.test(figure!) && group && group !== groupSeparator(locale))
    return msg('number.ambiguous', { typed });
  // Adding zero turns −0 into 0.
  return Number(`${sign}0${whole.replaceAll(/\D/g, '')}.${fraction ?? ''}`) + 0;
}
