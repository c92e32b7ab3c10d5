import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog } from '../../../platform/ui/dialog.tsx';
import type { DialogProps } from '../../../table/feature.ts';
import { t } from '../../../text/translate.ts';
import type { TournamentRecord } from '../schema.ts';
import { TournamentReview } from './review.tsx';

/** Of the ending that is on the table. It goes if that does, as when another tab begins the room again. */
export function ReviewDialog({ app, table, onClosed }: DialogProps): VNode | null {
  const record = (table.panel.value as { record?: TournamentRecord } | null)?.record;
  useLayoutEffect(() => {
    if (!record) onClosed();
  }, [record]);
  if (!record) return null;
  return (
    <Dialog title={t('review.title')} size="large" onClosed={onClosed}>
      <TournamentReview services={app} record={record} />
    </Dialog>
  );
}
