import { RULE_NAMES, type RuleName, type Rules, TABLES } from '../../core/engine/index.ts';
import { type Message, msg } from '../../text/message.ts';
import { parseTable, tableKind, tableName } from '../table-code.ts';

const WORDS: Record<RuleName, (rules: Rules) => Message> = {
  decks: ({ decks }) => msg('brief.decks', { decks }),
  dealerHitsSoft17: (rules) => msg(rules.dealerHitsSoft17 ? 'felt.dealerHits' : 'felt.dealerStands'),
  blackjackPays: ({ blackjackPays }) => msg('brief.pays', { odds: msg(`option.${blackjackPays}`) }),
  doubleOn: ({ doubleOn }) => msg(`brief.double.${doubleOn}`),
  doubleAfterSplit: (rules) =>
    msg(rules.doubleAfterSplit ? 'rule.doubleAfterSplit' : 'brief.noDoubleAfterSplit'),
  maxHands: ({ maxHands }) => msg('brief.hands', { hands: maxHands }),
  resplitAces: (rules) => msg(rules.resplitAces ? 'rule.resplitAces' : 'brief.noResplit'),
  insurance: (rules) => msg(rules.insurance ? 'rule.insurance' : 'brief.noInsurance'),
  surrender: (rules) => msg(rules.surrender ? 'rule.surrender' : 'brief.noSurrender'),
  holeCard: (rules) => msg(rules.holeCard ? 'rule.holeCard' : 'felt.noHoleCard'),
  penetration: ({ penetration }) => msg('brief.dealt', { share: penetration / 100 }),
};

/** A table's rules in brief: those that differ from Classic, or else those that don't. */
export const ruleList = (
  rules: Rules,
  differs: boolean,
  names: readonly RuleName[] = RULE_NAMES,
): Message[] =>
  names
    .filter((name) => differs === (rules[name] !== TABLES.classic[name]))
    .map((name) => WORDS[name](rules));

/** Adds a custom table's rules to words that name it, since its name says nothing about them. */
export const withCustomRules = (words: Message, rules: Rules): Message =>
  tableKind(rules) === 'custom' ? msg('tables.withRules', { words, rules: ruleList(rules, true) }) : words;

export const fullTableName = (rules: Rules): Message => withCustomRules(tableName(rules), rules);

/** The same as a sentence of its own, to follow one that names the table. */
export const customRules = (rules: Rules): Message | false =>
  tableKind(rules) === 'custom' && msg('tables.customRules', { rules: ruleList(rules, true) });

/** For a status line, which has room for one rule. */
export function briefTableName(rules: Rules): Message {
  const [rule, another] = ruleList(rules, true);
  if (!rule || !another || tableKind(rules) !== 'custom') return fullTableName(rules);
  return msg('tables.withRules', { words: tableName(rules), rules: msg('tables.moreRules', { rule }) });
}

/** The rules that a custom table starts from: these if they are custom, or else the last that were. */
export const customFrom = (rules: Rules, { customTable }: { customTable?: string | null }): Rules =>
  tableKind(rules) !== 'custom' && customTable ? parseTable(customTable) : rules;
