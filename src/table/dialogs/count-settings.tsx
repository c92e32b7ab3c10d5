import type { VNode } from 'preact';
import { COUNT_MODES } from '../../platform/storage/settings.ts';
import type { Store } from '../../platform/storage/store.ts';
import { Choice, Switch } from '../../platform/ui/fields.tsx';
import { t } from '../../text/translate.ts';

export function CountSettings({ store }: { store: Store }): VNode {
  const settings = store.settings.current.value;
  const flag = (name: 'count' | 'cardTags' | 'indexPlays'): VNode => (
    <Switch
      label={t(`countSettings.${name}`)}
      detail={t(`countSettings.${name}Detail`)}
      checked={settings[name]}
      onChange={(checked) => void store.changeSettings({ [name]: checked })}
    />
  );
  return (
    <>
      {flag('count')}
      {settings.count && (
        <>
          <Choice
            label={t('countSettings.mode')}
            options={COUNT_MODES}
            value={settings.countMode}
            nameOf={(mode) => t(`countSettings.mode.${mode}`)}
            onChange={(countMode) => void store.changeSettings({ countMode })}
          />
          {flag('cardTags')}
          {flag('indexPlays')}
        </>
      )}
    </>
  );
}
