import type { ReadonlySignal } from '@preact/signals';
import { LogOut } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Status } from '../../../activities/activity.ts';
import { type Game, GOAL_CHIPS, unseenCards } from '../../../engine/index.ts';
import { hiLoCount } from '../../../strategy/count.ts';
import { formatNumber, t } from '../../../text/translate.ts';

interface BalanceProps {
  chips: ReadonlySignal<number>;
  isWon: boolean;
  isRoomy: boolean;
}

export function Balance({ chips, isWon, isRoomy }: BalanceProps): VNode {
  return (
    <div class="plate balance" role="group" aria-label={t('table.chips')}>
      <strong>{formatNumber(chips.value)}</strong>{' '}
      <span>
        {isWon ? t('table.runIsWon') : t(isRoomy ? 'table.goal' : 'table.goalShort', { goal: GOAL_CHIPS })}
      </span>
      <i class="goal">
        <i style={{ transform: `translateX(${Math.min(0, (chips.value / GOAL_CHIPS - 1) * 100)}%)` }} />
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

/** `counted` is the game whose count to show, if any. */
export function StatusLine({ status, counted }: { status: Status; counted: Game | null }): VNode {
  const { line, isFlagged, link } = status;
  const count = counted && hiLoCount(unseenCards(counted));
  const lines = (
    <>
      {/* There is room for two lines. */}
      <span class={link && count ? 'visually-hidden' : isFlagged ? 'flagged' : undefined}>
        {t(line)}
      </span>{' '}
      {count && (
        <span>{t('table.count', { running: count.running, trueCount: Math.floor(count.true) })}</span>
      )}
    </>
  );
  if (!link) return <p class="status">{lines}</p>;
  return (
    <a class="status" href={link.href}>
      {lines}{' '}
      <span class="way-out">
        <LogOut aria-hidden />
        {t(link.label)}
      </span>
    </a>
  );
}
