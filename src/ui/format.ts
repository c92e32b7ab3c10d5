const LOCALE = 'en';

const withTrueMinus = (text: string): string => text.replace('-', '−');

function numberFormat(options: Intl.NumberFormatOptions): (value: number) => string {
  let format: Intl.NumberFormat | undefined;
  return (value) => withTrueMinus((format ??= new Intl.NumberFormat(LOCALE, options)).format(value));
}

export const formatChips = numberFormat({ maximumFractionDigits: 1 });
export const formatNet = numberFormat({ maximumFractionDigits: 1, signDisplay: 'exceptZero' });
/** An average, in chips. */
export const formatAverage = numberFormat({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
export const formatExpected = numberFormat({
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: 'exceptZero',
});
export const formatPercent = numberFormat({ style: 'percent' });
export const formatRate = numberFormat({
  style: 'percent',
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});
export const formatEdge = numberFormat({
  style: 'percent',
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

let dateFormat: Intl.DateTimeFormat | undefined;
export const formatTime = (time: number | Date): string =>
  (dateFormat ??= new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' })).format(time);

const plurals = new Intl.PluralRules(LOCALE);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatChips(count)} ${plurals.select(count) === 'one' ? one : many}`;
