import type { VNode } from 'preact';
import { inRound } from '../../../engine/index.ts';
import { SPEEDS } from '../../../links/portal-options.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choice, Switch } from '../../../ui/fields.tsx';
import { isFullScreen, toggleFullScreen } from '../../../ui/full-screen.tsx';
import { CountSettings } from './count-settings.tsx';
import { FeltChoice } from './felt-choice.tsx';
import { LanguageChoice } from './language-choice.tsx';
import type { TableDialogProps } from './props.ts';
import { StudyButtons } from './study-buttons.tsx';

type Flag = 'coach' | 'odds' | 'fourColour' | 'largePrint' | 'letterKeys';

export function SettingsDialog({ app, table, onClosed }: TableDialogProps): VNode {
  const { store, navigation, mute } = app;
  const values = store.settings.current.value;
  const activity = table.isOnShow.value ? table.activity.value : null;
  const hasRun = activity?.between !== undefined;
  // A lesson or a replay has none of the aids, and a tournament has no odds.
  const hasOdds = activity?.shows.livePlay ?? true;
  const hasAids = hasOdds || activity?.room !== undefined;
  const game = table.presenter.game.value;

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
      {hasRun && (
        <>
          <h3>{t('settings.table')}</h3>
          <Choice
            label={t('settings.company')}
            options={[0, 1, 2, 3, 4] as const}
            value={values.company}
            nameOf={formatNumber}
            onChange={(company) => void store.changeSettings({ company })}
          />
          <p class="aside">
            {t(game.rules.decks === 1 ? 'settings.companyOneDeck' : 'settings.companyDetail')}
          </p>
        </>
      )}
      {!activity?.shows.hidesChart && (
        <>
          <h3>{t('settings.learning')}</h3>
          {hasAids && flag('coach')}
          {hasOdds && flag('odds')}
          {hasAids && <CountSettings store={store} />}
          <div class="row">
            <StudyButtons navigation={navigation} />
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
      <FeltChoice store={store} chosen={app.felt.value} />
      {flag('fourColour')}
      {flag('letterKeys')}
      {hasRun && <h3>{t('settings.run')}</h3>}
      {hasRun && inRound(game) && <p class="aside">{t('settings.midRound')}</p>}
      <div class="row">
        {hasRun && (
          <button
            type="button"
            class="button"
            disabled={inRound(game)}
            onClick={() => navigation.openDialog('newRun')}
          >
            {t('settings.newRun')}
          </button>
        )}
        <button type="button" class="button" onClick={() => navigation.showNotice()}>
          {t('settings.ageNotice')}
        </button>
      </div>
    </Dialog>
  );
}
