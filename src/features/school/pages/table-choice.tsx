import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Rules } from '../../../core/engine/index.ts';
import { customFrom, fullTableName } from '../../../model/links/rule-list.ts';
import { fullTableCode, tableName } from '../../../model/table-code.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { TableDialog } from '../../../platform/ui/table-dialog.tsx';
import { useDialog } from '../../../platform/ui/use-dialog.tsx';
import { msg } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { schoolRules } from '../progress.ts';
import { PROGRESS } from '../stored.ts';

function SchoolTableDialog({ store, onClosed }: { store: Store; onClosed: () => void }): VNode {
  const [progress, current] = [store.value(PROGRESS), schoolRules(store)];
  const own = fullTableName(store.game.progress.value.game.rules);
  const keep = (rules: Rules | null): void =>
    void progress.update((before) => ({ ...before, table: rules && fullTableCode(rules) }));
  return (
    <TableDialog
      title={t('course.tableTitle')}
      none={{ title: t('course.ownTable'), detail: t('course.ownTableDetail', { table: own }) }}
      rules={progress.current.peek().table ? current : null}
      custom={customFrom(current, store.settings.current.peek())}
      onChosen={keep}
      onClosed={onClosed}
    >
      <p>{t([msg('course.tableAbout'), msg('course.keptByTable')])}</p>
    </TableDialog>
  );
}

export function TableChoice({ store }: { store: Store }): VNode {
  const [dialog, open] = useDialog();
  return (
    <div>
      <button
        type="button"
        class="button table-choice"
        onClick={() => open((onClosed) => <SchoolTableDialog store={store} onClosed={onClosed} />)}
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
