import type { VNode } from 'preact';
import type { Store } from '../../../platform/storage/store.ts';
import { Choice, Switch } from '../../../platform/ui/fields.tsx';
import { formatNumber, t } from '../../../text/translate.ts';
import type { IntroParts } from '../runner/panel.ts';
import { COUNTING, COUNTING_OPTIONS, type CountingProgress, PROGRESS } from '../stored.ts';

type Name = NonNullable<IntroParts['options']>[number];

/** The choices on a counting lesson's opening card. Each is saved at once. */
export function CountingOptions({ store, names }: { store: Store; names: Name[] }): VNode {
  const [counting, school] = [store.value(COUNTING), store.value(PROGRESS)];
  const chosen = counting.current.value;
  const change = (changes: Partial<CountingProgress>): void =>
    void counting.update((progress) => ({ ...progress, ...changes }));

  function field(name: Name): VNode | null {
    if (name === 'tags') {
      const [label, detail] = [t('countOption.tags'), t('countOption.tagsDetail')];
      return (
        <Switch
          key={name}
          label={label}
          detail={detail}
          checked={chosen.tags}
          onChange={(tags) => change({ tags })}
        />
      );
    }
    const isPace = name === 'deckPace' || name === 'tablePace';
    if (isPace && !school.current.value.isTimed) return null;
    return (
      <div key={name}>
        <Choice<CountingProgress[typeof name]>
          label={t(`countOption.${name}`)}
          options={COUNTING_OPTIONS[name]}
          value={chosen[name]}
          nameOf={(option) =>
            typeof option === 'number' ? formatNumber(option) : t(`countOption.${option}`)
          }
          onChange={(option) => change({ [name]: option })}
        />
        {isPace && (
          <small>{t(chosen[name] === 'own' ? 'countOption.ownDetail' : 'countOption.timedDetail')}</small>
        )}
      </div>
    );
  }
  return <>{names.map(field)}</>;
}
