import { ArrowRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { onStage, placedAt } from '../../../../table/scene/controls/place.ts';
import { formatNumber, t } from '../../../../text/translate.ts';
import { nameOf, type Player } from '../../players.ts';
import type { Outlook, Prospect } from '../outlook.ts';
import { fateName } from '../stake-words.ts';
import { useBodyClass } from './body-class.ts';
import type { OutlookPlace } from './outlook-place.ts';
import './outlook-grid.css';

/** In a grid narrower than so many letters, a friend's name is cut short. */
const ROOM_FOR_NAME = 27;
const RESULTS = [
  ['win', 1],
  ['lose', -1],
] as const;

/** The arrow keeps it from being read as the sum won or lost. */
const Purse = ({ chips }: { chips: number }): VNode => (
  <small>
    <ArrowRight aria-hidden />
    {formatNumber(chips)}
  </small>
);

function Cell({ prospect }: { prospect: Prospect }): VNode {
  const { fate, only, isOnSingleBets } = prospect;
  return (
    <td data-fate={only ? 'depends' : fate}>
      <b>
        {t(fateName(prospect))}
        {isOnSingleBets && '*'}
      </b>{' '}
      {only && <small>{t('outlook.only', only)}</small>}
    </td>
  );
}

interface OutlookGridProps {
  outlook: Outlook;
  bettor: Player;
  against: Player;
  place: OutlookPlace;
}

/** The player's bet won or lost, against the rival's won or lost. Under each is the purse that it would leave. */
export function OutlookGrid({
  outlook: { own, rival, rows },
  bettor,
  against,
  place: { grid, fontSize, isJoined },
}: OutlookGridProps): VNode {
  useBodyClass(isJoined ? 'outlook-below' : 'outlook-beside');
  const isWide = grid.width >= ROOM_FOR_NAME * fontSize;
  const name = nameOf(against, isWide ? 'short' : 'initial');
  return (
    <div class="outlook-place" style={{ ...placedAt(grid), fontSize: onStage(fontSize) }}>
      <section class="plate outlook keeps-size" aria-label={t('outlook.title')} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td />
              {RESULTS.map(([theirs, sign]) => (
                <th key={theirs} scope="col">
                  {t('outlook.rival', { name, theirs })}{' '}
                  {rival.bet === null ? (
                    <small class="unknown">{t('outlook.yetToBet')}</small>
                  ) : (
                    <Purse chips={rival.chips + sign * rival.bet} />
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {RESULTS.map(([result, sign], row) => (
              <tr key={result}>
                <th scope="row">
                  {bettor.friend
                    ? t('outlook.rival', {
                        name: nameOf(bettor, isWide ? 'short' : 'initial'),
                        theirs: result,
                      })
                    : t('outlook.own', { own: result })}{' '}
                  <Purse chips={own.chips + sign * own.bet} />
                </th>
                {rows[row]!.map((prospect, column) => (
                  <Cell key={column} prospect={prospect} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {rows.flat().some(({ isOnSingleBets }) => isOnSingleBets) && <p>{t('outlook.footnote')}</p>}
      </section>
    </div>
  );
}
