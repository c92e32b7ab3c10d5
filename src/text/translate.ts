import { setupI18n } from '@lingui/core';
import { locale, messages } from 'virtual:catalogue';
import { loadPart, type Message, type MessageArguments, type MessageId, type Value } from './message.ts';

const digits = (count: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: count,
  maximumFractionDigits: count,
});

const NUMBER_STYLES = {
  plain: {},
  signed: { maximumFractionDigits: 1, signDisplay: 'exceptZero' },
  average: digits(2),
  signedAverage: { ...digits(2), signDisplay: 'exceptZero' },
  percent: { style: 'percent' },
  rate: { style: 'percent', ...digits(1) },
  edge: { style: 'percent', ...digits(2) },
} satisfies Record<string, Intl.NumberFormatOptions>;

const i18n = setupI18n({ locale, messages: { [locale]: messages } });
const lists = new Intl.ListFormat(locale, { type: 'unit' });

/** For the `import()` of code whose words are not in the first download. */
export async function loadLater<Part>(code: Promise<Part>): Promise<Part> {
  const [part, later] = await loadPart(Promise.all([code, import('virtual:catalogue/later')]));
  i18n.load(locale, later.messages);
  return part;
}

const withTrueMinus = (text: string): string => text.replaceAll(/(^|[^\p{Alphabetic}\d])-(?=\d)/gu, '$1−');

export const formatNumber = (value: number, style: keyof typeof NUMBER_STYLES = 'plain'): string =>
  withTrueMinus(i18n.number(value, NUMBER_STYLES[style]));

export const formatTime = (time: Date): string =>
  i18n.date(time, { dateStyle: 'medium', timeStyle: 'short' });

export const formatList = (items: readonly (string | Message)[]): string =>
  lists.format(items.map((item) => (typeof item === 'string' ? item : t(item))));

function resolve(value: Value): string | number {
  if (typeof value !== 'object') return value;
  if (value instanceof Date) return formatTime(value);
  return 'id' in value ? t(value) : formatList(value);
}

/** The text of a message, or of several sentences in a row. */
export function t(message: Message | readonly Message[]): string;
export function t<Id extends MessageId>(...message: MessageArguments<Id>): string;
export function t(message: MessageId | Message | readonly Message[], values: object = {}): string {
  if (typeof message !== 'string') {
    return 'id' in message
      ? t(message.id as 'title', message.values)
      : message.map((each) => t(each)).join(' ');
  }
  const resolved = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, resolve(value)]));
  return withTrueMinus(i18n._(message, resolved, { formats: NUMBER_STYLES }));
}
