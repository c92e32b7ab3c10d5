import { Award } from 'lucide-preact';
import type { VNode } from 'preact';
import type { TileProps, ViewProps } from '../../table/feature.ts';
import { t } from '../../text/translate.ts';
import { trophyName } from './catalogue.ts';
import { earnedLast, MOST_NAMED } from './news.ts';
import { TrophyPicture } from './picture.tsx';
import './slots.css';
import { TOLD } from './stored.ts';
import { cabinetOf } from './upkeep.ts';
import './words/index.ts';

export { LookChoice as looks } from './looks/look-choice.tsx';
export { TrophyNotice as overFelt } from './notice.tsx';

export function lobbyMenu({ app }: ViewProps): VNode {
  const hasNew = app.store.value(TOLD).current.value.unseen.length > 0;
  return (
    <button
      type="button"
      class={`round-button labelled to-shelf ${hasNew ? 'has-new' : ''}`}
      title={hasNew ? t('trophies.new') : undefined}
      onClick={() => void app.navigation.open('trophies')}
    >
      <Award aria-hidden />
      {t('trophies.title')}
    </button>
  );
}

export function tableTile({ app, tableName }: TileProps): VNode | null {
  if (!cabinetOf(app).earned.value?.has(tableName)) return null;
  return (
    <span class="table-trophy" role="img" aria-label={t('trophies.wonHere')} title={t('trophies.wonHere')}>
      <TrophyPicture id={tableName} />
    </span>
  );
}

/** The trophies of the round that has just won the run. */
export function runWon({ app }: ViewProps): VNode | null {
  const trophies = earnedLast(app.store, cabinetOf(app));
  if (trophies.length === 0) return null;
  return (
    <p class="run-trophy">
      {trophies.slice(0, MOST_NAMED).map((trophy) => (
        <TrophyPicture key={trophy} id={trophy} />
      ))}
      <span>
        <small>{t('trophies.earned', { count: trophies.length })}</small>
        {trophies.map((trophy) => (
          <b key={trophy}> {t(trophyName(trophy))}</b>
        ))}
      </span>
    </p>
  );
}
