import type { VNode } from 'preact';
import { inRound } from '../../../engine/index.ts';
import { normalGameLink } from '../../../play/address.ts';
import { SPEEDS } from '../../../record/preferences.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choice, Switch } from '../../../ui/fields.tsx';
import { helpText } from '../../../ui/text/help.ts';
import { settingsText as text } from '../../../ui/text/settings.ts';
import type { TableDialogProps } from './props.ts';
import { StudyButtons } from './study-buttons.tsx';
import { TablePicker } from './table-picker.tsx';

type Flag = 'coach' | 'odds' | 'count' | 'fourColour' | 'letterKeys';

export function SettingsDialog({ table, onClosed }: TableDialogProps): VNode {
  const { app } = table;
  const { settings } = app;
  const values = settings.values.value;
  const isOwnGame = table.sitting.value.kind === 'play';
  const isMidRound = inRound(table.presenter.game.value);

  const flag = (name: Flag): VNode => (
    <Switch
      label={text[name]}
      detail={text[`${name}Detail`]}
      checked={values[name]}
      onChange={(checked) => settings.set({ [name]: checked })}
    />
  );
  const setVolume = (event: Event): void =>
    settings.set({ volume: Number((event.currentTarget as HTMLInputElement).value) / 100 });

  return (
    <Dialog title={text.title} onClosed={onClosed}>
      {isOwnGame && (
        <section>
          <h3>{text.table}</h3>
          <TablePicker table={table} locked={isMidRound} />
        </section>
      )}
      <h3>{text.learning}</h3>
      {flag('coach')}
      {flag('odds')}
      {flag('count')}
      <div class="row">
        <StudyButtons table={table} />
      </div>
      <h3>{text.feel}</h3>
      <Choice
        label={text.speed}
        options={SPEEDS}
        value={values.speed}
        nameOf={(speed) => text.speeds[speed]}
        onChange={(speed) => settings.set({ speed })}
      />
      <Switch
        label={text.sound}
        checked={!settings.muted.value}
        onChange={(on) => settings.set({ muted: !on })}
      />
      <label class="field">
        {text.volume}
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
      {isOwnGame && <h3>{text.run}</h3>}
      {isOwnGame && isMidRound && <p class="aside">{text.midRound}</p>}
      <div class="row">
        {isOwnGame && (
          <button type="button" class="button" disabled={isMidRound} onClick={() => table.open('newRun')}>
            {text.newRun}
          </button>
        )}
        {app.saveStatus.value === 'practice' && (
          <a class="button" href={normalGameLink(location.href)}>
            {text.leavePractice}
          </a>
        )}
        <button type="button" class="button" onClick={() => app.showAgeNotice()}>
          {helpText.ageNotice}
        </button>
      </div>
    </Dialog>
  );
}
