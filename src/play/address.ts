import {
  type Card,
  isCard,
  type Rules,
  STARTING_CHIPS,
  TABLES,
  whyNotBet,
  REFUSALS,
} from '../engine/index.ts';
import { cardList, type RoundRecord } from '../record/format.ts';
import { fitsInDecks } from '../record/replay.ts';
import { parseTable } from '../record/table-code.ts';

export interface Practice {
  rules: Rules;
  cards: Card[];
  bet?: number;
}

/** What the page's address asks for. */
export interface Address {
  table?: Rules;
  practice?: Practice;
  muted: boolean;
  /** Names a save of its own. Empty for the usual one. */
  slot: string;
  /** What is wrong with the link, for the player. */
  problem?: string;
}

const LONGEST_CARD_LIST = 4000;
const SUIT_LETTERS: Record<string, string> = {
  '♠': 'S',
  '♤': 'S',
  '♥': 'H',
  '♡': 'H',
  '♦': 'D',
  '♢': 'D',
  '♣': 'C',
  '♧': 'C',
};

function parseCards(text: string): Card[] {
  if (text.length > LONGEST_CARD_LIST) throw new Error('The list of cards is longer than any shoe.');
  const words = text
    .normalize('NFKC')
    .toUpperCase()
    // Phone keyboards follow a suit symbol with an invisible "show as emoji" mark.
    .replaceAll(/\p{Variation_Selector}/gu, '')
    .replaceAll(/\s*([♠♤♥♡♦♢♣♧])/g, (_, symbol: string) => SUIT_LETTERS[symbol]!)
    .split(/[\s,;+.]+/)
    .filter(Boolean);
  if (words.length === 0)
    throw new Error('The link lists no cards. Write them like this: cards=8H,10C,8S,9D.');
  return words.flatMap((word) => {
    const cards = word.replaceAll('10', 'T').match(/..?/g)!;
    if (cards.every(isCard)) return cards;
    throw new Error(
      `“${word.slice(0, 12)}” is not a card. A card is a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), as in 8H.`,
    );
  });
}

function parsePractice(cardsText: string, betText: string | undefined, rules: Rules): Practice {
  const cards = parseCards(cardsText);
  const extra = cards.find((_, index) => !fitsInDecks(cards.slice(0, index + 1), rules.decks));
  if (extra) throw new Error(`The link has more of ${extra} than the ${rules.decks} in this table’s shoe.`);
  if (betText === undefined) return { rules, cards };
  const refusal = whyNotBet(STARTING_CHIPS, Number(betText));
  if (refusal) throw new Error(`“${betText.slice(0, 12)}” is not a bet. ${REFUSALS[refusal]}`);
  return { rules, cards, bet: Number(betText) };
}

export function parseAddress(search: string): Address {
  const options = new Map(
    [...new URLSearchParams(search)].map(([name, value]) => [name.trim().toLowerCase(), value.trim()]),
  );
  const muted = options.get('muted');
  const address: Address = {
    muted: muted !== undefined && !/^(0|false|no|off)$/i.test(muted),
    slot: options.get('slot') ?? '',
  };
  try {
    const table = options.get('table') ? parseTable(options.get('table')!) : undefined;
    const cards = options.get('cards');
    if (cards === undefined) return { ...address, table };
    return { ...address, practice: parsePractice(cards, options.get('bet'), table ?? TABLES.classic) };
  } catch (error) {
    return { ...address, problem: (error as Error).message };
  }
}

export function practiceLink(page: string, round: RoundRecord): string {
  const url = new URL(page);
  url.search = `table=${round.table}&bet=${round.bet}&cards=${cardList(round.cards).join(',')}`;
  url.hash = '';
  return url.href;
}

/** The same page without what made it a practice link. */
export function normalGameLink(page: string): string {
  const url = new URL(page);
  const kept = [...url.searchParams].filter(([name]) => !/^(cards|table|bet)$/i.test(name.trim()));
  url.search = new URLSearchParams(kept).toString();
  return url.href;
}
