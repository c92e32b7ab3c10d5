import type { VNode } from 'preact';
import { SPEEDS } from '../../model/links/portal-options.ts';
import { Dialog } from '../../platform/ui/dialog.tsx';
import { Choice, Switch } from '../../platform/ui/fields.tsx';
import { isFullScreen, toggleFullScreen } from '../../platform/ui/full-screen.tsx';
import { t } from '../../text/translate.ts';
import type { Aid } from '../activity.ts';
import type { DialogProps, SlotName } from '../feature.ts';
import { Slot } from '../slot.tsx';
import { CountSettings } from './count-settings.tsx';
import { LanguageChoice } from './language-choice.tsx';
import { StudyButtons } from './study-buttons.tsx';

type Flag = 'coach' | 'odds' | 'fourColour' | 'largePrint' | 'letterKeys';

export function SettingsDialog({ app, table, onClosed }: DialogProps): VNode {
  const { store, navigation, mute } = app;
  const values = store.settings.current.value;
  const has = (aid: Aid): boolean => !table.isOnShow.value || table.activity.value.aids.includes(aid);
  const slot = (name: SlotName): VNode => <Slot name={name} app={app} table={table} />;

  const flag = (name: Flag): VNode => (
    <Switch
      label={t(`settings.${name}`)}
      detail={t(`settings.${name}Detail`)}
      checked={values[name]}
      onChange={(checked) => void store.changeSettings({ [name]: checked })}
    />
  );
  const setVolume = (event: Event): void =>
    void store.changeSettings({ volume: Number((event.currentTarget as HTMLInputElement).value) / 100 });

  return (
    <Dialog title={t('settings.title')} onClosed={onClosed}>
      <LanguageChoice store={store} />
      {flag('largePrint')}
      {document.fullscreenEnabled && (
        <Switch label={t('fullScreen')} checked={isFullScreen.value} onChange={toggleFullScreen} />
      )}
      {slot('settingsTop')}
      {has('chart') && (
        <>
          <h3>{t('settings.learning')}</h3>
          {has('coach') && flag('coach')}
          {has('odds') && flag('odds')}
          {has('count') && <CountSettings store={store} />}
          <div class="row">
            <StudyButtons app={app} table={table} />
          </div>
        </>
      )}
      <h3>{t('settings.feel')}</h3>
      <Choice
        label={t('settings.speed')}
        options={SPEEDS}
        value={app.speed.value}
        nameOf={(speed) => t(`settings.speed.${speed}`)}
        onChange={(speed) => void store.changeSettings({ speed })}
      />
      <Switch label={t('settings.sound')} checked={!mute.isOn.value} onChange={() => mute.toggle()} />
      <label class="field">
        {t('settings.volume')}
        <input
          type="range"
          min={0}
          max={100}
          step={5}
          value={Math.round(values.volume * 100)}
          onInput={setVolume}
          onChange={() => app.sounds.play('chip')}
        />
      </label>
      {slot('looks')}
      {flag('fourColour')}
      {flag('letterKeys')}
      {slot('settingsEnd')}
      <div class="row">
        {slot('settingsButtons')}
        <button type="button" class="button" onClick={() => navigation.showNotice()}>
          {t('settings.ageNotice')}
        </button>
      </div>
    </Dialog>
  );
}
