import { RULE_NAMES, RULE_OPTIONS, type RuleName, type Rules, sameRules, TABLES } from '../engine/index.ts';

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
};

export type TableKind = 'classic' | 'casino' | 'custom';

export function tableKind(rules: Rules): TableKind {
  if (sameRules(rules, TABLES.classic)) return 'classic';
  return sameRules(rules, TABLES.casino) ? 'casino' : 'custom';
}

/** How links and saves name a table: `classic`, `casino`, or its differences from Classic, as in `2d-h17`. */
export function tableCode(rules: Rules): string {
  const kind = tableKind(rules);
  if (kind !== 'custom') return kind;
  return RULE_NAMES.filter((name) => rules[name] !== TABLES.classic[name])
    .map((name) => WORDS[name][(RULE_OPTIONS[name] as readonly unknown[]).indexOf(rules[name])])
    .join('-');
}

export function parseTable(code: string): Rules {
  if (code === 'classic' || code === 'casino') return TABLES[code];
  const words = code
    .toLowerCase()
    .split(/[\s,-]+/)
    .filter(Boolean);
  const base =
    words[0] === 'classic' || words[0] === 'casino' ? (words.shift() as 'classic' | 'casino') : 'classic';
  const changes: Partial<Record<RuleName, unknown>> = {};
  for (const word of words) {
    const name = RULE_NAMES.find((rule) => WORDS[rule].includes(word));
    if (!name) {
      throw new Error(`“${word.slice(0, 24)}” is not a table. Use classic, casino, or rules such as 2d-h17.`);
    }
    if (name in changes) throw new Error(`“${word}” sets a rule that the table already names.`);
    changes[name] = RULE_OPTIONS[name][WORDS[name].indexOf(word)];
  }
  return { ...TABLES[base], ...changes } as Rules;
}
