import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Analyst } from '../../../coach/analyst.ts';
import {
  RULE_NAMES,
  RULE_OPTIONS,
  type RuleName,
  type Rules,
  sameRules,
  TABLES,
} from '../../../engine/index.ts';
import { type TableKind, tableKind } from '../../../links/table-code.ts';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { Choice, Switch } from '../../../ui/fields.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { wholeShoeEdge } from './edges.ts';

const KINDS: TableKind[] = ['classic', 'casino', 'custom'];

type Option = Exclude<Rules[RuleName], boolean>;

interface RuleFieldProps {
  name: RuleName;
  rules: Rules;
  onChange: (rules: Rules) => void;
}

function RuleField({ name, rules, onChange }: RuleFieldProps): VNode {
  const value = rules[name];
  const label = t(`rule.${name}`);
  const set = (option: unknown): void => onChange({ ...rules, [name]: option });
  if (typeof value === 'boolean') return <Switch label={label} checked={value} onChange={set} />;
  return (
    <Choice
      label={label}
      options={RULE_OPTIONS[name] as readonly Option[]}
      value={value}
      nameOf={(option) => (typeof option === 'number' ? String(option) : t(`option.${option}`))}
      onChange={set}
    />
  );
}

function edgeDetail(rules: Rules, edge: number): Message[] {
  const whole = wholeShoeEdge(rules);
  if (edge < 0) return [msg('tables.favourYou')];
  return sentences(msg('tables.edgeMeans'), whole !== null && msg('tables.wholeShoeEdge', { edge: whole }));
}

interface TablePickerProps {
  analyst: Analyst;
  inForce: Rules;
  lastCustom: Rules | null;
  isLocked: boolean;
  onChoose: (rules: Rules) => void;
}

export function TablePicker({ analyst, inForce, lastCustom, isLocked, onChoose }: TablePickerProps): VNode {
  const [choice, setChoice] = useState(() => {
    const kind = tableKind(inForce);
    return { kind, custom: kind === 'custom' ? inForce : (lastCustom ?? inForce) };
  });
  const rulesOf = ({ kind, custom }: typeof choice): Rules => (kind === 'custom' ? custom : TABLES[kind]);
  const change = (changes: Partial<typeof choice>): void => {
    setChoice({ ...choice, ...changes });
    onChoose(rulesOf({ ...choice, ...changes }));
  };
  const rules = rulesOf(choice);
  const analysis = useLoaded(({ signal }) => analyst.tableWhile(rules, () => !signal.aborted), [rules]);
  const edge = analysis.isCurrent ? analysis.value?.houseEdge : undefined;

  return (
    <>
      <Choice
        label={t('settings.table')}
        bare
        options={KINDS}
        value={choice.kind}
        nameOf={(kind) => t(`tables.${kind}`)}
        onChange={(kind) => change({ kind })}
      />
      {choice.kind === 'custom' ? (
        RULE_NAMES.map((name) => (
          <RuleField key={name} name={name} rules={rules} onChange={(custom) => change({ custom })} />
        ))
      ) : (
        <p class="aside">{t(`tables.${choice.kind}InBrief`)}</p>
      )}
      <div class="table-summary" role="status">
        <b>
          {edge === undefined
            ? t(analysis.failure ?? msg('working'))
            : t(edge >= 0 ? 'tables.houseEdge' : 'tables.playersEdge', { edge: Math.abs(edge) })}
        </b>{' '}
        {!sameRules(rules, inForce) && (
          <small class="flagged">{t(isLocked ? 'tables.onlyAPreview' : 'tables.changesOnClose')}</small>
        )}
      </div>
      <p class="aside">{t(edgeDetail(rules, edge ?? 0))}</p>
    </>
  );
}
