import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { inRound, type Rules } from '../../../engine/index.ts';
import { parseTable } from '../../../links/table-code.ts';
import { SPEEDS } from '../../../storage/settings.ts';
import { t } from '../../../text/translate.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choice, Switch } from '../../../ui/fields.tsx';
import type { TableDialogProps } from './props.ts';
import { StudyButtons } from './study-buttons.tsx';
import { TablePicker } from './table-picker.tsx';

type Flag = 'coach' | 'odds' | 'count' | 'fourColour' | 'letterKeys';

export function SettingsDialog({ app, table, onClosed }: TableDialogProps): VNode {
  const { store, navigation, mute } = app;
  const values = store.settings.current.value;
  const hasRun = table.activity.value.between !== undefined;
  const game = table.presenter.game.value;
  // Trying out rules costs nothing: the table changes, and its shoe is retired, only when the dialog closes.
  const [chosen, choose] = useState<Rules | null>(null);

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
    <Dialog
      title={t('settings.title')}
      onClose={() => chosen && table.changeTable(chosen)}
      onClosed={onClosed}
    >
      {hasRun && (
        <section>
          <h3>{t('settings.table')}</h3>
          <TablePicker
            analyst={app.analyst}
            inForce={game.rules}
            lastCustom={values.customTable ? parseTable(values.customTable) : null}
            isLocked={inRound(game)}
            onChoose={choose}
          />
        </section>
      )}
      <h3>{t('settings.learning')}</h3>
      {flag('coach')}
      {flag('odds')}
      {flag('count')}
      <div class="row">
        <StudyButtons navigation={navigation} />
      </div>
      <h3>{t('settings.feel')}</h3>
      <Choice
        label={t('settings.speed')}
        options={SPEEDS}
        value={values.speed}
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
