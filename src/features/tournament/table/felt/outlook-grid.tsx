import { Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { onStage, placedAt } from '../../../../table/scene/controls/place.ts';
import { formatNumber, t } from '../../../../text/translate.ts';
import { nameOf, type Player } from '../../players.ts';
import { isCertain, type Outlook, type Prospect } from '../outlook.ts';
import { conditionOf, fateName } from '../stake-words.ts';
import { useBodyClass } from './body-class.ts';
import type { OutlookPlace } from './outlook-place.ts';
import './outlook-grid.css';

/** In Latin letters, two to the em: the rows' headings, the words beside a name in a column's heading and in a cell, and the least of a name. */
const TAKEN = { rows: 9, heading: 7, cell: 14, name: 6 };
const RESULTS = ['win', 'lose'] as const;

const toneOf = ({ fate, only, ifLose }: Prospect): string => (only || ifLose ? 'depends' : fate);

interface OutlookGridProps {
  outlook: Outlook;
  bettor: Player;
  playerAt: (player: number) => Player;
  place: OutlookPlace;
}

/** The bet won or lost, against the rival's won or lost. Among friends, the banner above it says whose bet it is. */
export function OutlookGrid({
  outlook: { bet, rival, rows },
  bettor,
  playerAt,
  place: { grid, fontSize, isJoined },
}: OutlookGridProps): VNode {
  useBodyClass(isJoined ? 'outlook-below' : 'outlook-beside');
  const letters = ((2 * grid.width) / fontSize - TAKEN.rows) / 2;
  const nameIn = (place: 'heading' | 'cell', player: number): ReturnType<typeof nameOf> =>
    nameOf(playerAt(player), Math.max(TAKEN.name, letters - TAKEN[place]));
  const cell = (prospect: Prospect, column: number): VNode => {
    const condition = conditionOf(prospect, rival, (player) => nameIn('cell', player));
    return (
      <td key={column} data-fate={toneOf(prospect)}>
        <b>
          {t(fateName(prospect))}
          {isCertain(prospect) && <Lock role="img" aria-label={t('outlook.certain')} />}
        </b>{' '}
        {condition && <small>{t(condition)}</small>}
      </td>
    );
  };
  const prospects = rows.flat();
  return (
    <div class="outlook-place" style={{ ...placedAt(grid), fontSize: onStage(fontSize) }}>
      <section class="plate outlook keeps-size" aria-label={t('outlook.title')} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td />
              {RESULTS.map((theirs) => (
                <th key={theirs} scope="col">
                  {t('outlook.rival', { name: nameIn('heading', rival), theirs })}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {RESULTS.map((own, row) => (
              <tr key={own}>
                <th scope="row">
                  {t(bettor.friend ? 'outlook.friend' : 'outlook.own', { own })} <b>{formatNumber(bet)}</b>
                </th>
                {rows[row]!.map(cell)}
              </tr>
            ))}
          </tbody>
        </table>
        <p>
          {!prospects.every(isCertain) && t('outlook.plain')}{' '}
          {prospects.some(isCertain) && (
            <span>
              <Lock aria-hidden />
              {t('outlook.certain')}
            </span>
          )}
        </p>
      </section>
    </div>
  );
}
