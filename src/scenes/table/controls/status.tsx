import type { ReadonlySignal } from '@preact/signals';
import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Status } from '../../../activities/activity.ts';
import { MILESTONES } from '../../../activities/run/milestones.ts';
import { GOAL_CHIPS, MIN_BET } from '../../../engine/index.ts';
import { formatNumber, t } from '../../../text/translate.ts';

interface BalanceProps {
  chips: ReadonlySignal<number>;
  isWon: boolean;
  isRoomy: boolean;
}

export function Balance({ chips, isWon, isRoomy }: BalanceProps): VNode {
  // A won run has no goal left, and one that has gone on to lose everything is no longer a win to show.
  const afterWin = chips.value < MIN_BET ? t('table.chipsLeft', { chips: chips.value }) : t('table.runIsWon');
  return (
    <div class="plate balance" role="group" aria-label={t('table.chips')}>
      <strong>{formatNumber(chips.value)}</strong>{' '}
      <span>{isWon ? afterWin : t(isRoomy ? 'table.goal' : 'table.goalShort', { goal: GOAL_CHIPS })}</span>
      <i class="goal">
        <i style={{ transform: `translateX(${Math.min(0, (chips.value / GOAL_CHIPS - 1) * 100)}%)` }} />
        {MILESTONES.map((milestone) => (
          <b
            key={milestone}
            class={chips.value >= milestone ? 'passed' : undefined}
            style={{ left: `${(100 * milestone) / GOAL_CHIPS}%` }}
          />
        ))}
      </i>
    </div>
  );
}

export function Score({ title, detail }: NonNullable<Status['score']>): VNode {
  return (
    <div class="plate score">
      <strong>{t(title)}</strong> <span>{t(detail)}</span>
    </div>
  );
}

export function RoundPlate({ index, of }: NonNullable<Status['round']>): VNode {
  return (
    <div class="plate round-plate">
      <strong>{t(index < of ? 'table.round' : 'table.extraRound', { round: index + 1 })}</strong>{' '}
      <span>{index < of && t('table.goalShort', { goal: of })}</span>
      <i>
        {Array.from({ length: of }, (_, each) => (
          <b key={each} class={each < index ? 'played' : each === index ? 'now' : undefined} />
        ))}
      </i>
    </div>
  );
}

interface StatusProps {
  status: Status;
  /** Where the line leads to the other tables. */
  onChooseTable?: () => void;
  isWaiting: boolean;
}

export function StatusLine({
  status: { line, isFlagged, link },
  onChooseTable,
  isWaiting,
}: StatusProps): VNode {
  const words = <span class={isFlagged ? 'flagged' : undefined}>{t(line)}</span>;
  if (!onChooseTable) return <p class="status">{words}</p>;
  return (
    <div class="status-row">
      <button type="button" class="status" aria-disabled={isWaiting} onClick={onChooseTable}>
        {words}{' '}
        <span class="way-on">
          {t(link ? 'tables.changeBrief' : 'tables.change')}
          <ChevronRight aria-hidden />
        </span>
      </button>
      {link && (
        <a class="status" href={link.href} aria-label={t(link.label)}>
          <span class="way-on">
            {t('practice.leaveBrief')}
            <ChevronRight aria-hidden />
          </span>
        </a>
      )}
    </div>
  );
}
