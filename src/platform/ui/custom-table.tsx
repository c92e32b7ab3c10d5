import './custom-table.css';
import type { VNode } from 'preact';
import { RULE_NAMES, RULE_OPTIONS, type RuleName, type Rules } from '../../core/engine/index.ts';
import { formatNumber, t } from '../../text/translate.ts';
import { Choice, Switch } from './fields.tsx';

type Option = Exclude<Rules[RuleName], boolean>;

interface CustomRulesProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

const SWITCHES = RULE_NAMES.filter((name) => typeof RULE_OPTIONS[name][0] === 'boolean');
const CHOICES = RULE_NAMES.filter((name) => !SWITCHES.includes(name));

function optionName(name: RuleName, option: Option): string {
  if (typeof option === 'string') return t(`option.${option}`);
  return name === 'penetration' ? formatNumber(option / 100, 'percent') : formatNumber(option);
}

export function CustomRules({ rules, onChange }: CustomRulesProps): VNode {
  const field = (name: RuleName): VNode => {
    const [value, label] = [rules[name], t(`rule.${name}`)];
    const set = (option: unknown): void => onChange({ ...rules, [name]: option });
    if (typeof value === 'boolean') return <Switch key={name} label={label} checked={value} onChange={set} />;
    return (
      <Choice
        key={name}
        label={label}
        options={RULE_OPTIONS[name] as readonly Option[]}
        value={value}
        nameOf={(option) => optionName(name, option)}
        onChange={set}
      />
    );
  };
  return <div class="custom-rules">{[...CHOICES, ...SWITCHES].map(field)}</div>;
}
