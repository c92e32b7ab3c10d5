import { Circle, CircleCheck } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type Rules, type TableName, TABLES } from '../../core/engine/index.ts';
import { ruleList } from '../../model/links/rule-list.ts';
import { TABLE_NAMES, tableKind } from '../../model/table-code.ts';
import { msg } from '../../text/message.ts';
import { t } from '../../text/translate.ts';
import { CustomRules } from './custom-table.tsx';
import { Dialog } from './dialog.tsx';
import { DoneButton } from './done-button.tsx';
import './table-dialog.css';

type Option = TableName | 'none' | 'custom';

/** On a small screen, the custom rules would appear out of sight. */
function scrollTo(rules: HTMLElement | null): void {
  const body = rules?.parentElement;
  if (body) body.scrollTop = rules.offsetTop - body.clientHeight / 3;
}

interface TableDialogProps {
  title: string;
  /** The words of a first option that names no table. Its rules are null. */
  none?: { title: string; detail: string };
  rules: Rules | null;
  /** What a custom table starts from. */
  custom: Rules;
  /** Called as the dialog closes, so that no chart is worked out for rules on the way. */
  onChosen: (rules: Rules | null) => void;
  onClosed: () => void;
  children?: ComponentChildren;
}

export function TableDialog(props: TableDialogProps): VNode {
  const { title, none, rules, onChosen, onClosed, children } = props;
  const name = useId();
  const [chosen, choose] = useState<Option>(rules ? tableKind(rules) : 'none');
  const [custom, setCustom] = useState(props.custom);
  const keep = (): void => onChosen(chosen === 'none' ? null : chosen === 'custom' ? custom : TABLES[chosen]);
  const option = (value: Option, label: string, detail: string): VNode => (
    <label key={value} class={chosen === value ? 'chosen' : undefined}>
      <input type="radio" name={name} checked={value === chosen} onChange={() => choose(value)} />
      {value === chosen ? <CircleCheck aria-hidden /> : <Circle aria-hidden />}
      <span>
        <b>{label}</b> <small>{detail}</small>
      </span>
    </label>
  );
  const named = (table: TableName): VNode => {
    const differences = ruleList(TABLES[table], true).map((words) => msg('asSentence', { words }));
    return option(
      table,
      t(`tables.${table}`),
      differences.length > 0 ? t(differences) : t('tables.classicAbout'),
    );
  };
  return (
    <Dialog title={title} size="large" onClose={keep} onClosed={onClosed} actions={<DoneButton />}>
      {children}
      <div class="table-options" role="radiogroup" aria-label={title}>
        {none && option('none', none.title, none.detail)}
        {TABLE_NAMES.map(named)}
        {option('custom', t('tables.custom'), t('tables.customDetail'))}
      </div>
      {chosen === 'custom' && (
        <div ref={scrollTo}>
          <CustomRules rules={custom} onChange={setCustom} />
        </div>
      )}
    </Dialog>
  );
}
