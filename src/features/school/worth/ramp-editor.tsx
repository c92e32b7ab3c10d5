import { Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_BET, MIN_BET } from '../../../core/engine/index.ts';
import { DEFAULT_RAMP, isUnits, type Ramp, RAMP_COUNTS } from '../../../core/strategy/counting/ramp.ts';
import type { StoredValue } from '../../../platform/storage/stored-value.ts';
import { Choice } from '../../../platform/ui/fields.tsx';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { countName } from '../cards/tables.tsx';
import { ChipsInput, FieldNews } from './chips-input.tsx';
import './ramp-editor.css';

const PRESETS: readonly Ramp[] = [[1, 1, 1, 1, 1], [1, 1, 2, 3, 4], [1, 2, 4, 6, 8], DEFAULT_RAMP];

/** The stacks shrink to fit only when one is taller than this. */
const UNITS_OF_ROOM = 12;

const BETS = { least: MIN_BET, most: MAX_BET, step: MIN_BET };
const REFUSED = msg('ramp.refused', BETS);

const presetName = (ramp: Ramp): string =>
  ramp.at(-1) === 1 ? t('ramp.flat') : t('ramp.spread', { units: ramp.at(-1)! });

/** The bet at each true count, as stacks of chips. Every change is saved at once. */
export function RampEditor({ ramp: stored }: { ramp: StoredValue<Ramp> }): VNode {
  const ramp = stored.current.value;
  const [news, setNews] = useState<Message[]>([]);
  const room = Math.max(UNITS_OF_ROOM, ...ramp);

  function column(units: number, step: number): VNode {
    const count = countName(RAMP_COUNTS[step]!, RAMP_COUNTS);
    const set = (wanted: number): void => {
      setNews([msg('ramp.changed', { count, chips: wanted * MIN_BET })]);
      void stored.update((each) => each.with(step, wanted));
    };
    // The field's own arrow keys do the same, so these are no extra stops for Tab.
    const stepper = (change: 1 | -1): VNode => (
      <button
        type="button"
        class={isUnits(units + change) ? 'button' : 'button unavailable'}
        tabIndex={-1}
        aria-disabled={!isUnits(units + change)}
        aria-label={t(change > 0 ? 'ramp.raise' : 'ramp.lower', { count })}
        onClick={() => isUnits(units + change) && set(units + change)}
      >
        {change > 0 ? <Plus aria-hidden /> : <Minus aria-hidden />}
      </button>
    );
    return (
      <div key={step} class="ramp-step">
        <span class="ramp-stack">
          <i style={{ height: `${(100 * units) / room}%`, backgroundSize: `100% ${100 / units}%` }} />
        </span>
        <span class="ramp-count" aria-hidden>
          {t(count)}
        </span>
        {stepper(1)}
        <ChipsInput
          label={t('ramp.bet', { count })}
          value={units * MIN_BET}
          limits={BETS}
          onChange={(chips) => set(chips / MIN_BET)}
          onRefuse={(unread) => setNews(sentences(unread, REFUSED))}
        />
        {stepper(-1)}
      </div>
    );
  }

  return (
    <div class="ramp-editor">
      <div class="ramp-steps keeps-size" role="group" aria-label={t('ramp.label')}>
        {ramp.map(column)}
      </div>
      <FieldNews news={news} isRefusal={news.includes(REFUSED)} />
      <Choice
        bare
        label={t('ramp.presets')}
        options={PRESETS}
        value={PRESETS.find((preset) => preset.join() === ramp.join()) ?? ramp}
        nameOf={presetName}
        onChange={(preset) => {
          setNews([]);
          void stored.update(() => preset);
        }}
      />
    </div>
  );
}
