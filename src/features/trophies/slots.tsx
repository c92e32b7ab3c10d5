import { Award } from 'lucide-preact';
import type { VNode } from 'preact';
import type { TableName } from '../../core/engine/index.ts';
import { IconButton } from '../../platform/ui/icon-button.tsx';
import type { ViewProps } from '../../table/feature.ts';
import { t } from '../../text/translate.ts';
import { isForTable, trophyName } from './catalogue.ts';
import { TrophyPicture } from './picture.tsx';
import './slots.css';
import { cabinetOf } from './upkeep.ts';
import './words/index.ts';

export { LookChoice as looks } from './looks/look-choice.tsx';
export { TrophyNotice as overFelt } from './notice.tsx';

export const lobbyMenu = ({ app }: ViewProps): VNode => (
  <IconButton
    icon={Award}
    label={t('trophies.title')}
    word={t('trophies.title')}
    onClick={() => void app.navigation.open('trophies')}
  />
);

export function tableTile({ app, name }: ViewProps & { name: TableName }): VNode | null {
  if (!cabinetOf(app).earned.value?.has(name)) return null;
  return (
    <span class="table-trophy" role="img" aria-label={t('trophies.wonHere')} title={t('trophies.wonHere')}>
      <TrophyPicture id={name} />
    </span>
  );
}

/** The table's trophy, if the round that has just won the run is the one that earned it. */
export function runWon({ app }: ViewProps): VNode | null {
  const { roundsFinished } = app.store.game.progress.value.save;
  const [trophy] =
    [...(cabinetOf(app).earned.value ?? [])].find(
      ([each, { round }]) => isForTable(each) && round === roundsFinished,
    ) ?? [];
  if (!trophy) return null;
  return (
    <p class="run-trophy">
      <TrophyPicture id={trophy} />
      <span>
        <small>{t('trophies.earned', { count: 1 })}</small> <b>{t(trophyName(trophy))}</b>
      </span>
    </p>
  );
}
