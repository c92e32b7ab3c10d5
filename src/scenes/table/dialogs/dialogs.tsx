import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { commonText } from '../../../ui/text/common.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { Table } from '../table.ts';

export const loadDialogs = (): Promise<typeof import('./all.ts')> => import('./all.ts');

/** The table's dialogs, whose code follows the table's. */
export function Dialogs({ table }: { table: Table }): VNode | null {
  const open = table.dialog.value;
  const { value, failed } = useLoaded(async () => open && loadDialogs(), [open]);
  useEffect(() => {
    if (!failed) return;
    table.dialog.value = null;
    table.tell(commonText.partMissing);
  }, [failed]);
  if (!open || !value) return null;

  const Shown = value.DIALOGS[open.name];
  const onClosed = (): void => {
    if (table.dialog.peek() === open) table.dialog.value = null;
  };
  // Opening a dialog again while it fades makes a new one.
  return <Shown key={open} table={table} onClosed={onClosed} />;
}
