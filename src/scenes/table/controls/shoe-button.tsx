import { ShieldCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { unseenCards } from '../../../engine/index.ts';
import { hiLoCount } from '../../../strategy/count.ts';
import type { TableController, TableServices } from '../../../table/controller.ts';
import { t } from '../../../text/translate.ts';

interface ShoeButtonProps {
  services: Pick<TableServices, 'store' | 'navigation'>;
  table: TableController;
  isWaiting: boolean;
}

export function ShoeButton({ services: { store, navigation }, table, isWaiting }: ShoeButtonProps): VNode {
  const { presenter, activity } = table;
  const isCounted = store.settings.current.value.count && activity.value.shows.livePlay;
  const count = isCounted && hiLoCount(unseenCards(presenter.game.value));
  return (
    <button
      type="button"
      class="shoe-button"
      aria-disabled={isWaiting}
      onClick={() => navigation.openDialog('shoe')}
    >
      <span class={count ? 'visually-hidden' : undefined}>
        {t('shoe.title', { number: presenter.shoe.value.number })}
      </span>{' '}
      {count && (
        <span>{t('table.count', { running: count.running, trueCount: Math.floor(count.true) })}</span>
      )}{' '}
      <span class="way-on">
        <ShieldCheck aria-hidden /> {t('shoe.fair')}
      </span>
    </button>
  );
}
