// How an address is read, whatever it has been through on its way: a chat, an email, a page's HTML, a tracker.

export type Option = [name: string, value: string];

/** The options whose values are plain words, which never hold a separator. */
const PLAIN = /^(challenge|cards|table|bet|chips|company|muted|lang|scene|felt|speed)$/;
const ENTITY = /&(?:amp;)*(?:#0*(\d{2});|#x0*([2-7][\da-f]);|amp;)|\\u0026/gi;
const ESCAPE = /%[\da-f]{2}/i;
/** No link is encoded more often, and so no address makes the reading long. */
const MOST_ENCODINGS = 3;

/** A browser takes the # of `&#38;` for the start of the fragment, so this needs both. */
export const pageQuery = (): string => location.search + location.hash;

const withoutEntities = (text: string): string =>
  text.replace(ENTITY, (_, decimal?: string, hex?: string) =>
    String.fromCharCode(hex ? parseInt(hex, 16) : Number(decimal ?? 38)),
  );

/** Unlike `decodeURIComponent`, it takes a stray %. */
const decoded = (text: string): string => new URLSearchParams(`text=${text}`).get('text')!;

/** Without the sentence, brackets, quotes or markup that the link stood in. */
function trimmed(text: string): string {
  // A tag that opens in the middle of a list is not the link's end: what follows must not be dropped unread.
  const word = text.split(/,<(?!br)\w/i.test(text) ? '](' : /\]\(|[<>]/).find(Boolean) ?? text;
  return /^[\s"'([{«‘“「]*(.*[\da-z♠-♧０-９Ａ-Ｚ])/i.exec(word.replace(/\s/g, ' '))?.[1] ?? text.trim();
}

function optionsOf(part: string, encodings: number): Option[] {
  const [, typed = '', equals, rest = ''] = /^([^=]*)(=?)([^]*)$/.exec(part)!;
  const again = (text: string): Option[] => optionsIn(text, encodings + 1);
  const mayDecode = encodings < MOST_ENCODINGS;
  if (mayDecode && /%(25)*(3D|3F|26)/i.test(typed)) return again(decoded(typed) + equals + rest);
  const name = trimmed(decoded(typed))
    .toLowerCase()
    .replace(/^(amp;)+/, '')
    .replace(/^card$/, 'cards');
  // A slot's name is a save's, so it stays as it is. Nor are another site's parameters taken apart.
  if (!PLAIN.test(name)) return [[name, decoded(rest).trim()]];
  const value = decoded(rest);
  const hasMore = /[&?=]/.test(value) || ESCAPE.test(value);
  return mayDecode && hasMore ? again(`${name}=${value.replace(/\?/g, '&')}`) : [[name, trimmed(value)]];
}

/** The options in the part of an address from its `?` on. */
export function optionsIn(query: string, encodings = 0): Option[] {
  const parts = withoutEntities(query).split('#')[0]!.replace(/^\?+/, '').split('&');
  const options: Option[] = [];
  for (const part of parts) {
    // A parameter that holds an address has its own question mark.
    const pieces = /^[^=?]*=(\w+:)?\//.test(part) ? [part] : part.split(/[?;](?=[\w-]+=)/);
    for (const piece of pieces) if (piece) options.push(...optionsOf(piece, encodings));
  }
  return options;
}

/** The fragment that is left once the options have been taken. */
export const fragmentOf = (query: string): string => /#.*/.exec(withoutEntities(query))?.[0] ?? '';
