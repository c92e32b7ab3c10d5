import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  RULE_NAMES,
  RULE_OPTIONS,
  type RuleName,
  type Rules,
  sameRules,
  TABLES,
} from '../../../engine/index.ts';
import { type TableKind, tableKind } from '../../../record/table-code.ts';
import { Choice, Switch } from '../../../ui/fields.tsx';
import { commonText } from '../../../ui/text/common.ts';
import { rulesText } from '../../../ui/text/rules.ts';
import { settingsText as text } from '../../../ui/text/settings.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { Table } from '../table.ts';

const KINDS: TableKind[] = ['classic', 'casino', 'custom'];

function RuleField({
  name,
  rules,
  onChange,
}: {
  name: RuleName;
  rules: Rules;
  onChange: (rules: Rules) => void;
}): VNode {
  const value = rules[name];
  const label = rulesText.names[name];
  const set = (option: unknown): void => onChange({ ...rules, [name]: option });
  if (typeof value === 'boolean') return <Switch label={label} checked={value} onChange={set} />;
  return (
    <Choice<unknown>
      label={label}
      options={RULE_OPTIONS[name]}
      value={value}
      nameOf={rulesText.option}
      onChange={set}
    />
  );
}

/** Trying out rules costs nothing: the table changes, and its shoe is retired, only when the dialog closes. */
export function TablePicker({ table, locked }: { table: Table; locked: boolean }): VNode {
  const { app } = table;
  const inForce = table.presenter.game.value.rules;
  const [kind, setKind] = useState(tableKind(inForce));
  const [custom, setCustom] = useState(inForce);
  const rules = kind === 'custom' ? custom : TABLES[kind];
  const analysis = useLoaded((isWanted) => app.analyst.tableWhile(rules, isWanted), [rules]);
  const edge = analysis.isCurrent ? analysis.value?.houseEdge : undefined;

  const summary = useRef<HTMLDivElement>(null);
  const chosen = useRef<Rules | null>(null);
  chosen.current = sameRules(rules, inForce) ? null : rules;
  useLayoutEffect(() => {
    summary.current!.closest('dialog')!.addEventListener('close', () => {
      if (chosen.current) void table.changeTable(chosen.current);
    });
  }, []);

  return (
    <>
      <Choice
        label={text.table}
        bare
        options={KINDS}
        value={kind}
        nameOf={(option) => rulesText.kinds[option]}
        onChange={setKind}
      />
      {kind === 'custom' ? (
        RULE_NAMES.map((name) => <RuleField key={name} name={name} rules={custom} onChange={setCustom} />)
      ) : (
        <p class="aside">{rulesText.inBrief(rules)}</p>
      )}
      <div ref={summary} class="table-summary" role="status">
        <b>
          {edge !== undefined
            ? rulesText.edge(edge)
            : analysis.failed
              ? commonText.partMissing
              : commonText.working}
        </b>{' '}
        {!sameRules(rules, inForce) && (
          <small class="flagged">{locked ? text.onlyAPreview : text.changesOnClose}</small>
        )}
      </div>
      <p class="aside">{rulesText.edgeDetail(rules, edge ?? 0)}</p>
    </>
  );
}
