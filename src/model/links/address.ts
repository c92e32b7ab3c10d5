import {
  type Card,
  isCard,
  MIN_BET,
  mostSpots,
  type Rules,
  STARTING_CHIPS,
  TABLES,
  whyNotBet,
} from '../../core/engine/index.ts';
import { type Message, MessageError, msg } from '../../text/message.ts';
import { readNumber } from '../../text/read-number.ts';
import { parseTable, tableCode } from '../table-code.ts';
import { type Challenge, parseChallenge } from './challenge.ts';
import { fragmentOf, optionsIn } from './options.ts';
import { parsePortalOptions, type PortalOptions } from './portal-options.ts';

export interface PracticeSetup {
  rules: Rules;
  cards: Card[];
  chips: number;
  /** One for each of the player's spots, in dealing order. */
  bets: number[];
  /** How many computer players there are. */
  company: number;
}

/** What the page's address asks for. */
export interface Address extends PortalOptions {
  table?: Rules;
  practice?: PracticeSetup;
  challenge?: Challenge;
  muted: boolean;
  /** Names a save of its own. Empty for the usual one. */
  slot: string;
  /** What is wrong with the link. */
  problem?: Message[];
}

const GAME_OPTIONS = ['challenge', 'cards', 'table', 'bet', 'chips', 'company'];
const LONGEST_CARD_LIST = 4000;
const MOST_OWN_SPOTS = 3;
const MOST_CHIPS = 1e9;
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

const cardWords = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toUpperCase()
    // Phone keyboards follow a suit symbol with an invisible "show as emoji" mark.
    .replaceAll(/\p{Variation_Selector}/gu, '')
    .replaceAll(/\s*([♠♤♥♡♦♢♣♧])/g, (_, symbol: string) => SUIT_LETTERS[symbol]!)
    .split(/[\s,;+.]+/)
    .filter(Boolean);

/** Cards under a misspelt name, or under none. The real game would stake real chips on what was meant as practice. */
function isStrayCardList([name, value]: [string, string]): boolean {
  const words = cardWords((value || name).slice(0, LONGEST_CARD_LIST).replaceAll('10', 'T'));
  return !['table', 'slot'].includes(name) && words.length > 1 && words.every(isCard);
}

function parseCards(text: string, decks: number): Card[] {
  if (text.length > LONGEST_CARD_LIST) throw new MessageError(msg('link.tooLong'));
  const cards = cardWords(text).flatMap((word) => {
    const pairs = word.replaceAll('10', 'T').match(/..?/g)!;
    if (pairs.every(isCard)) return pairs;
    throw new MessageError(msg('link.notACard', { word: word.slice(0, 12) }));
  });
  if (cards.length === 0) throw new MessageError(msg('link.noCards'));
  const card = cards.find((each) => cards.filter((other) => other === each).length > decks);
  if (card) throw new MessageError(msg('link.tooManyCopies', { card, decks }));
  return cards;
}

/** A link means the same to everyone, so its numbers are read as English has them. */
function numberIn(text: string): number {
  const read = readNumber(text, 'en');
  return typeof read === 'number' ? read : NaN;
}

function parseChips(text = String(STARTING_CHIPS)): number {
  const chips = numberIn(text);
  if (chips >= MIN_BET && chips <= MOST_CHIPS && Number.isInteger(chips * 2)) return chips;
  throw new MessageError(msg('link.notChips', { word: text.slice(0, 12), most: MOST_CHIPS }));
}

function parseBets(chips: number, text = String(MIN_BET)): number[] {
  const words = text.split(/[\s,;+]+/, MOST_OWN_SPOTS + 1).filter((word, index) => word || index === 0);
  let left = chips;
  return words.map((word) => {
    const bet = numberIn(word);
    const refusal = whyNotBet(left, bet);
    if (refusal)
      throw new MessageError(msg('link.notABet', { word: word.slice(0, 12) }), msg(`refusal.${refusal}`));
    left -= bet;
    return bet;
  });
}

function parseCompany(text = '0'): number {
  if (/^[0-4]$/.test(text)) return Number(text);
  throw new MessageError(msg('link.notCompany', { word: text.slice(0, 12) }));
}

function parseGame(options: Map<string, string>): Pick<Address, 'table' | 'practice' | 'challenge'> {
  if (options.has('challenge')) return { challenge: parseChallenge(options.get('challenge')!) };
  const table = options.get('table') ? parseTable(options.get('table')!) : undefined;
  const cards = options.get('cards');
  if (cards === undefined) {
    const [stray] = [...options].find(isStrayCardList) ?? [];
    if (stray === undefined) return { table };
    throw new MessageError(msg('link.notAnOption', { word: stray.slice(0, 24) }));
  }
  const rules = table ?? TABLES.classic;
  const chips = parseChips(options.get('chips'));
  const [bets, company] = [parseBets(chips, options.get('bet')), parseCompany(options.get('company'))];
  if (bets.length > MOST_OWN_SPOTS || bets.length + company > mostSpots(rules))
    throw new MessageError(msg('link.tooManySpots', { most: mostSpots(rules) }));
  return { practice: { rules, cards: parseCards(cards, rules.decks), chips, bets, company } };
}

/** `query` is the address from its `?` on. */
export function parseAddress(query: string): Address {
  const options = new Map(optionsIn(query));
  const muted = options.get('muted');
  const address: Address = {
    muted: muted !== undefined && !/^(0|false|no|off)$/i.test(muted),
    slot: options.get('slot') ?? '',
    ...parsePortalOptions(options),
  };
  try {
    return { ...address, ...parseGame(options) };
  } catch (error) {
    if (error instanceof MessageError) return { ...address, problem: error.sentences };
    throw error;
  }
}

/** From a page that is not on the web it is only the part from `?` on: a file's path is private, and no use to others. */
export function linkFrom(page: string, search: string): string {
  const { protocol, origin, pathname } = new URL(page);
  return protocol.startsWith('http') ? origin + pathname + search : search;
}

export function practiceLink(page: string, { rules, cards, chips, bets, company }: PracticeSetup): string {
  const balance = chips === STARTING_CHIPS ? '' : `&chips=${chips}`;
  const others = company > 0 ? `&company=${company}` : '';
  const search = `?table=${tableCode(rules)}${balance}${others}&bet=${bets.join(',')}&cards=${cards.join(',')}`;
  return linkFrom(page, search);
}

/** The same page without what made it a practice link or a challenge. */
export function normalGameLink(page: string): string {
  const url = new URL(page);
  const query = url.search + url.hash;
  const kept = optionsIn(query).filter(
    (option) => !GAME_OPTIONS.includes(option[0]) && !isStrayCardList(option),
  );
  url.search = new URLSearchParams(kept).toString();
  url.hash = fragmentOf(query);
  return url.href;
}
