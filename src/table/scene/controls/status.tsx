import type { ReadonlySignal } from '@preact/signals';
import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { MIN_BET } from '../../../core/engine/index.ts';
import { type Message, msg } from '../../../text/message.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import type { Status } from '../../activity.ts';

interface BalanceProps {
  chips: ReadonlySignal<number>;
  goal: NonNullable<Status['goal']>;
  isRoomy: boolean;
}

export function Balance({ chips, goal, isRoomy }: BalanceProps): VNode {
  // Once won there is no goal left, and a purse that has gone on to lose everything is no longer a win to show.
  const onceWon =
    goal.onceWon && (chips.value < MIN_BET ? msg('table.chipsLeft', { chips: chips.value }) : goal.onceWon);
  return (
    <div class="plate balance" role="group" aria-label={t('table.chips')}>
      <strong>{formatNumber(chips.value)}</strong>{' '}
      <span>{t(onceWon ?? msg(isRoomy ? 'table.goal' : 'table.goalShort', { goal: goal.chips }))}</span>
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

const WayOn = ({ word }: { word: Message }): VNode => (
  <span class="way-on">
    {t(word)}
    <ChevronRight aria-hidden />
  </span>
);

export function StatusLine({
  line,
  isFlagged,
  action,
  link,
  isWaiting,
}: Status & { isWaiting: boolean }): VNode {
  const words = <span class={isFlagged ? 'flagged' : undefined}>{t(line)}</span>;
  if (!action) return <p class="status">{words}</p>;
  return (
    <div class="status-row">
      <button type="button" class="status" aria-disabled={isWaiting} onClick={() => action.run()}>
        {words} <WayOn word={action.label} />
      </button>
      {link && (
        <a class="status" href={link.href} aria-label={t(link.label)}>
          <WayOn word={link.word} />
        </a>
      )}
    </div>
  );
}
