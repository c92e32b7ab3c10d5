import type { Rules } from '../../../core/engine/index.ts';
import { PRACTISED_CELLS } from '../../../core/strategy/chart-bands.ts';
import { type Cell, codeAt, firstChoice } from '../../../core/strategy/chart.ts';
import { type RuleToRemember, surrenderRules, usualRules } from '../../../core/strategy/rules-to-remember.ts';
import { type Chart, UPCARDS } from '../../../core/strategy/types.ts';
import { type Message, msg } from '../../../text/message.ts';
import { inWords, type RuleInWords } from './rule-words.ts';

export type TopicName = 'hard' | 'doubling' | 'soft' | 'pairs' | 'surrender' | 'long' | 'mixed';

/** Where questions come from: the openings of some cells, hands of three or more cards, or offers of insurance. */
export type Source = readonly Cell[] | 'long' | 'insurance';

interface Topic {
  /** Each with its share of the questions. */
  sources: [Source, number][];
  rules: RuleToRemember[];
  /** A set asks each of these at least once. */
  required: Source[];
  /** What holds at every table. */
  notes: Message[];
}

/** The highest total that no card can bust. */
const SAFE_TOTAL = 11;

const NO_RULES = { rules: [], required: [], notes: [] };

/** Near enough to a surrender to be taken for one. */
const isNearSurrender = ({ section, row, column }: Cell): boolean =>
  column >= UPCARDS.indexOf('8') &&
  (section === 'hard' ? Number(row) >= 14 : section === 'pairs' && ['7', '8'].includes(row));

export const isAbout = ({ section, rows }: RuleToRemember, cell: Omit<Cell, 'column'>): boolean =>
  section === cell.section && rows.includes(cell.row);

const cellsByRule = (cells: Cell[], rules: RuleToRemember[]): Cell[][] =>
  rules.map((rule) => cells.filter((cell) => isAbout(rule, cell))).filter(({ length }) => length > 0);

export function topicOf(name: TopicName, chart: Chart, table: Rules): Topic {
  const surrenders = PRACTISED_CELLS.filter((cell) => firstChoice(codeAt(chart, cell)) === 'surrender');
  const others = PRACTISED_CELLS.filter((cell) => !surrenders.includes(cell));
  const about = (section: Cell['section'], fits: (total: number) => boolean, ...notes: Message[]): Topic => {
    const cells = others.filter((cell) => cell.section === section && fits(Number(cell.row)));
    const rules = usualRules(chart, section).filter(({ rows }) => fits(Number(rows[0])));
    return { sources: [[cells, 1]], rules, required: cellsByRule(cells, rules), notes };
  };
  switch (name) {
    case 'hard':
      return about('hard', (total) => total > SAFE_TOTAL, msg('remember.safe'));
    case 'doubling':
      return about('hard', (total) => total <= SAFE_TOTAL, msg('remember.elseHit'));
    case 'soft':
    case 'pairs':
      return about(name, () => true);
    case 'surrender':
      return {
        sources: [
          [surrenders, 2],
          [others.filter(isNearSurrender), 2],
          ['insurance', 1],
        ],
        rules: surrenderRules(chart),
        required: [...cellsByRule(surrenders, surrenderRules(chart)), 'insurance'],
        notes: [msg('remember.insurance')],
      };
    case 'long':
      return { ...NO_RULES, sources: [['long', 1]] };
    case 'mixed': {
      const insurance: Topic['sources'] = table.insurance ? [['insurance', 1]] : [];
      return { ...NO_RULES, sources: [[PRACTISED_CELLS, 16], ['long', 3], ...insurance] };
    }
  }
}

export const rulesInWords = ({ rules, notes }: Topic): RuleInWords[] => [
  ...rules.map(inWords),
  ...notes.map((note) => ({ text: [note] })),
];
