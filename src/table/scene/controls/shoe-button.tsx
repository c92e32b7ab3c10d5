import { Eye, ShieldCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../text/translate.ts';
import type { TableController } from '../../controller.ts';
import type { Services } from '../../services.ts';
import './shoe-button.css';

interface ShoeButtonProps {
  services: Pick<Services, 'store' | 'navigation'>;
  table: TableController;
  isWaiting: boolean;
}

/** The way to the shoe's fingerprint, with the count or the button that asks for it. */
export function ShoeButton({ services: { store, navigation }, table, isWaiting }: ShoeButtonProps): VNode {
  const { presenter, aids } = table;
  const { count: isOn, countMode, letterKeys } = store.settings.current.value;
  const isShown = isOn && (countMode === 'shown' || aids.isCountAsked.value);
  return (
    <div class="shoe-buttons">
      {isOn && countMode !== 'shown' && (
        <button
          type="button"
          class="shoe-button"
          aria-label={t('table.showCount')}
          aria-keyshortcuts={letterKeys ? 'K' : undefined}
          aria-disabled={isWaiting || table.controls.value.type === 'answer'}
          onClick={() => table.askForCount()}
        >
          <span class="way-on">
            <Eye aria-hidden /> {t('table.showCountBrief')}
          </span>
        </button>
      )}
      <button
        type="button"
        class="shoe-button"
        aria-disabled={isWaiting}
        onClick={() => navigation.openDialog('shoe')}
      >
        <span class={isShown ? 'visually-hidden' : undefined}>
          {t('shoe.title', { number: presenter.shoe.value.number })}
        </span>{' '}
        {isShown && <span class="count">{t(table.count.value)}</span>}{' '}
        <span class="way-on">
          <ShieldCheck aria-hidden /> <span>{t('shoe.fair')}</span>
        </span>
      </button>
    </div>
  );
}
