import { type RuleName, RULE_NAMES, type Rules, TABLES } from '../../engine/index.ts';
import { type Message, msg } from '../../text/message.ts';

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
