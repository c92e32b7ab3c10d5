import { ChevronDown, Circle, CircleCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type TableName, TABLES } from '../../../core/engine/index.ts';
import { customFrom, fullTableName, ruleList } from '../../../model/links/rule-list.ts';
import { fullTableCode, TABLE_NAMES, tableKind, tableName } from '../../../model/table-code.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { CustomRules } from '../../../platform/ui/custom-table.tsx';
import { closeDialogOf, Dialog } from '../../../platform/ui/dialog.tsx';
import { useDialog } from '../../../platform/ui/use-dialog.tsx';
import { msg } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { schoolRules } from '../progress.ts';
import { PROGRESS } from '../stored.ts';
import '../../../platform/ui/styles/fields.css';

type Option = TableName | 'own' | 'custom';

/** On a small screen, the custom rules would appear out of sight. */
function scrollTo(rules: HTMLElement | null): void {
  const body = rules?.parentElement;
  if (body) body.scrollTop = rules.offsetTop - body.clientHeight / 3;
}

/** The choice is kept as the dialog closes, so that no chart is worked out for rules on the way. */
function TableDialog({ store, onClosed }: { store: Store; onClosed: () => void }): VNode {
  const name = useId();
  const current = schoolRules(store);
  const [chosen, choose] = useState<Option>(
    store.value(PROGRESS).current.peek().table ? tableKind(current) : 'own',
  );
  const [custom, setCustom] = useState(() => customFrom(current, store.settings.current.peek()));
  const keep = (): void => {
    const table = chosen === 'own' ? null : fullTableCode(chosen === 'custom' ? custom : TABLES[chosen]);
    void store.value(PROGRESS).update((progress) => ({ ...progress, table }));
  };
  const option = (value: Option, title: string, detail: string): VNode => (
    <label key={value} class={chosen === value ? 'chosen' : undefined}>
      <input type="radio" name={name} checked={value === chosen} onChange={() => choose(value)} />
      {value === chosen ? <CircleCheck aria-hidden /> : <Circle aria-hidden />}
      <span>
        <b>{title}</b> <small>{detail}</small>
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
  const own = fullTableName(store.game.progress.value.game.rules);
  const done = (
    <button type="button" class="button gold" onClick={closeDialogOf}>
      {t('school.done')}
    </button>
  );
  return (
    <Dialog title={t('course.tableTitle')} size="large" onClose={keep} onClosed={onClosed} actions={done}>
      <p>{t([msg('course.tableAbout'), msg('course.keptByTable')])}</p>
      <div class="table-options" role="radiogroup" aria-label={t('course.tableTitle')}>
        {option('own', t('course.ownTable'), t('course.ownTableDetail', { table: own }))}
        {TABLE_NAMES.map(named)}
        {option('custom', t('tables.custom'), t('course.customDetail'))}
      </div>
      {chosen === 'custom' && (
        <div ref={scrollTo}>
          <CustomRules rules={custom} onChange={setCustom} />
        </div>
      )}
    </Dialog>
  );
}

export function TableChoice({ store }: { store: Store }): VNode {
  const [dialog, open] = useDialog();
  return (
    <div>
      <button
        type="button"
        class="button table-choice"
        onClick={() => open((onClosed) => <TableDialog store={store} onClosed={onClosed} />)}
      >
        <span>
          <small>{t('course.table')}</small> {t(tableName(schoolRules(store)))}
        </span>
        <ChevronDown aria-hidden />
      </button>
      {dialog}
    </div>
  );
}
