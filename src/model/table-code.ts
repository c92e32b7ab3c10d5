import {
  RULE_NAMES,
  RULE_OPTIONS,
  type RuleName,
  type Rules,
  sameRules,
  type TableName,
  TABLES,
} from '../core/engine/index.ts';
import { type Message, MessageError, msg } from '../text/message.ts';

/** A word for each of a rule's options, in `RULE_OPTIONS` order. */
const WORDS: Record<RuleName, readonly string[]> = {
  decks: ['1d', '2d', '4d', '6d', '8d'],
  dealerHitsSoft17: ['s17', 'h17'],
  blackjackPays: ['3to2', '6to5'],
  doubleOn: ['doubleany', 'double9', 'double10'],
  doubleAfterSplit: ['das', 'nodas'],
  maxHands: ['2hands', '3hands', '4hands'],
  resplitAces: ['norsa', 'rsa'],
  insurance: ['noinsurance', 'insurance'],
  surrender: ['nosurrender', 'surrender'],
  holeCard: ['hole', 'nohole'],
  penetration: ['pen50', 'pen65', 'pen75', 'pen85'],
};

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

export const tableKind = (rules: Rules): TableName | 'custom' =>
  TABLE_NAMES.find((name) => sameRules(rules, TABLES[name])) ?? 'custom';

/** Named in full, since a template would bring all of the Tables page's words into the first download. */
const TITLES = {
  classic: 'tables.classic',
  casino: 'tables.casino',
  strip: 'tables.strip',
  downtown: 'tables.downtown',
  atlantic: 'tables.atlantic',
  european: 'tables.european',
  single: 'tables.single',
  custom: 'tables.custom',
} as const;

export const tableName = (rules: Rules): Message => msg(TITLES[tableKind(rules)]);

const wordFor = (rules: Rules, name: RuleName): string =>
  WORDS[name][(RULE_OPTIONS[name] as readonly unknown[]).indexOf(rules[name])]!;

export const ruleOf = (word: string): RuleName | undefined =>
  RULE_NAMES.find((name) => WORDS[name].includes(word));

/** How links name a table: its own name, or its differences from Classic, as in `2d-h17`. */
export function tableCode(rules: Rules): string {
  const kind = tableKind(rules);
  if (kind !== 'custom') return kind;
  return RULE_NAMES.filter((name) => rules[name] !== TABLES.classic[name])
    .map((name) => wordFor(rules, name))
    .join('-');
}

/** How saves name a table: a word for every rule, so that a build can tell when there is one that it doesn't know. */
export const fullTableCode = (rules: Rules): string =>
  RULE_NAMES.map((name) => wordFor(rules, name)).join('-');

function readTable(code: string): Rules {
  const words = code
    .toLowerCase()
    .split(/[\s,-]+/)
    .filter(Boolean);
  const named = TABLE_NAMES.find((name) => name === words[0]);
  const changes: Partial<Record<RuleName, unknown>> = {};
  for (const word of words.slice(named ? 1 : 0)) {
    const name = ruleOf(word);
    if (!name) throw new MessageError(msg('link.notATable', { word: word.slice(0, 24) }));
    if (name in changes) throw new MessageError(msg('link.ruleTwice', { word }));
    changes[name] = RULE_OPTIONS[name][WORDS[name].indexOf(word)];
  }
  return { ...TABLES[named ?? 'classic'], ...changes } as Rules;
}

// A long record names the same few tables over and over.
const parsed = new Map<string, Rules>();

/** Reads either kind of code. */
export function parseTable(code: string): Rules {
  if (!parsed.has(code)) parsed.set(code, readTable(code));
  return parsed.get(code)!;
}

export function isTableCode(code: string): boolean {
  try {
    return Boolean(parseTable(code));
  } catch {
    return false;
  }
}
