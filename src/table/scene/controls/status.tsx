import type { ReadonlySignal } from '@preact/signals';
import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { MIN_BET } from '../../../core/engine/index.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import type { Status } from '../../activity.ts';

interface BalanceProps {
  chips: ReadonlySignal<number>;
  goal: NonNullable<Status['goal']>;
  isWon: boolean;
  isRoomy: boolean;
}

export function Balance({ chips, goal, isWon, isRoomy }: BalanceProps): VNode {
  // A won run has no goal left, and one that has gone on to lose everything is no longer a win to show.
  const afterWin = chips.value < MIN_BET ? t('table.chipsLeft', { chips: chips.value }) : t('table.runIsWon');
  return (
    <div class="plate balance" role="group" aria-label={t('table.chips')}>
      <strong>{formatNumber(chips.value)}</strong>{' '}
      <span>{isWon ? afterWin : t(isRoomy ? 'table.goal' : 'table.goalShort', { goal: goal.chips })}</span>
      <i class="goal">
        <i style={{ transform: `translateX(${Math.min(0, (chips.value / goal.chips - 1) * 100)}%)` }} />
        {goal.milestones.map((milestone) => (
          <b
            key={milestone}
            class={chips.value >= milestone ? 'passed' : undefined}
            style={{ left: `${(100 * milestone) / goal.chips}%` }}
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
  isWaiting: boolean;
}

export function StatusLine({ status: { line, isFlagged, action, link }, isWaiting }: StatusProps): VNode {
  const words = <span class={isFlagged ? 'flagged' : undefined}>{t(line)}</span>;
  if (!action) return <p class="status">{words}</p>;
  return (
    <div class="status-row">
      <button type="button" class="status" aria-disabled={isWaiting} onClick={() => action.run()}>
        {words}{' '}
        <span class="way-on">
          {t(action.label)}
          <ChevronRight aria-hidden />
        </span>
      </button>
      {link && (
        <a class="status" href={link.href} aria-label={t(link.label)}>
          <span class="way-on">
            {t(link.word)}
            <ChevronRight aria-hidden />
          </span>
        </a>
      )}
    </div>
  );
}
