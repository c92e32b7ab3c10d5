import type { Analyst } from '../../../coach/analyst.ts';
import { cellName } from '../../../coach/coaching.ts';
import { reasonFor } from '../../../coach/hint.ts';
import { oddsFor } from '../../../coach/odds.ts';
import { type Game, handInPlay, type Move, type RoundMove, spotInPlay } from '../../../core/engine/index.ts';
import { type Cell, cellFromKey, chartMove, codeAt } from '../../../core/strategy/chart.ts';
import { surrenderRules, usualRules } from '../../../core/strategy/rules-to-remember.ts';
import type { Chart } from '../../../core/strategy/types.ts';
import type { Verdict } from '../../../model/records.ts';
import { type Message, msg } from '../../../text/message.ts';
import { cardValue, moveName, totalName } from '../../../text/names.ts';
import type { CorrectionPanel } from '../runner/panel.ts';
import { inWords, type RuleInWords } from './rule-words.ts';
import { isAbout } from './topics.ts';

/** Two moves are compared for a bet of this size. */
const COMPARED_BET = 100;

export const wrongTitle = (move: Move, best: Move): Message =>
  best === 'decline'
    ? msg('school.wronglyInsured')
    : msg('school.wrong', { move: moveName(move), best: moveName(best) });

/** Why `best` beats `move`, speaking of no third move. */
export function whyBetter(chart: Chart, game: Game, move: RoundMove, best: RoundMove): Message {
  const reason = reasonFor(chart, game, best);
  const addsBet = move === 'split' || move === 'double';
  if (best === 'decline' || best === 'split' || best === 'surrender') return reason;
  if (reason.id === 'reason.noHoleCard' && addsBet) return reason;
  if (reason.id === 'reason.shortOfChips' && move === 'split') return reason;

  const { cards } = handInPlay(game.round!);
  const names = {
    total: totalName(cards),
    upcard: cardValue(game.round!.dealer[0]!),
    card: cardValue(cards[0]!),
  };
  if (move === 'split') return msg('reason.keepPair', names);
  if (move === 'surrender') return msg('compare.surrendered', names);
  if (move === 'double')
    return msg(best === 'hit' ? 'compare.doubledNotHit' : 'compare.doubledNotStood', names);
  if (best === 'double') return msg('compare.notDoubled', names);
  // Without chips, hitting and standing are the only moves left to speak of.
  return reasonFor(chart, { ...game, chips: 0 }, best);
}

function rulesFor(chart: Chart, cell: Cell, move: RoundMove, best: RoundMove): RuleInWords[] {
  const rules = [
    ...([move, best].includes('surrender') ? surrenderRules(chart) : []),
    ...(best === 'surrender' ? [] : usualRules(chart, cell.section)),
  ];
  const couldNotDouble = codeAt(chart, cell) === 'Dh' && best === 'hit';
  return [
    ...rules.filter((rule) => isAbout(rule, cell)).map(inWords),
    ...(couldNotDouble ? [{ text: [msg('remember.elseHit')] }] : []),
  ];
}

/** What a wrong answer is told: how the two moves compare, why, and the rule. */
export async function correctionFor(
  analyst: Analyst,
  game: Game,
  move: RoundMove,
  { cell: key, best }: Verdict,
): Promise<CorrectionPanel> {
  const [chart, { values }] = await Promise.all([analyst.chart(game.rules), oddsFor(analyst, game)]);
  const round = game.round!;
  const worth = (wanted: RoundMove): CorrectionPanel['compared'][number] => ({
    move: wanted,
    chips: (values.find((each) => each.move === wanted)!.chips / spotInPlay(round).bet) * COMPARED_BET,
  });
  // With too few chips to follow the chart, its rule would mislead.
  const cell = key !== null && best === chartMove(chart, game) ? cellFromKey(key) : null;
  const withoutCell = key === null ? [{ text: [msg('remember.insurance')] }] : [];
  return {
    type: 'school',
    kind: 'correction',
    title: wrongTitle(move, best),
    detail: cellName(key),
    cards: handInPlay(round).cards,
    upcard: round.dealer[0]!,
    caption: msg(key === null ? 'compare.insuranceTitle' : 'compare.title', { bet: COMPARED_BET }),
    compared: [worth(best), worth(move)],
    reason: whyBetter(chart, game, move, best),
    rules: cell ? rulesFor(chart, cell, move, best) : withoutCell,
    chart,
    cell,
  };
}
