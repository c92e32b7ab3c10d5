import type { VNode } from 'preact';
import type { Store } from '../../../storage/store.ts';
import { t } from '../../../text/translate.ts';
import { Switch } from '../../../ui/fields.tsx';

export function CountSettings({ store }: { store: Store }): VNode {
  return (
    <Switch
      label={t('settings.count')}
      detail={t('settings.countDetail')}
      checked={store.settings.current.value.count}
      onChange={(count) => void store.changeSettings({ count })}
    />
  );
}
