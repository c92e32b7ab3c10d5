import type { VNode } from 'preact';
import { useLoaded } from '../../../platform/ui/use-loaded.ts';
import type { DialogProps } from '../../../table/feature.ts';
import { FigureCard } from '../../../table/figures/figure-card.tsx';
import type { Message } from '../../../text/message.ts';
import { figureName } from '../../../text/names.ts';
import { formatNumber, formatTime, t } from '../../../text/translate.ts';
import { skillLine, styleLine, styleName } from '../rooms/rivals.tsx';
import { RECORDS } from '../stored.ts';
import { type Meeting, meetingsWith, scoreOf } from './meetings.ts';
import type { Rival } from './rival.ts';
import './rival-card.css';

function Meetings({ meetings, name }: { meetings: Meeting[]; name: Message }): VNode {
  const [last] = meetings;
  if (!last) return <p>{t('rival.neverMet', { name })}</p>;
  const duels = meetings.filter(({ wasDuel }) => wasDuel);
  const { ahead, behind } = scoreOf(meetings);
  return (
    <>
      <dl class="rival-score">
        <div>
          <dt>{t('rival.youAhead')}</dt>
          <dd>{formatNumber(ahead)}</dd>
        </div>
        <div>
          <dt>{t('rival.theyAhead', { name })}</dt>
          <dd>{formatNumber(behind)}</dd>
        </div>
      </dl>
      {duels.length > 0 && <p>{t('rival.duels', { won: scoreOf(duels).ahead, duels: duels.length })}</p>}
      <p>
        {t('rival.lastTime', { ...last, name })}{' '}
        <small>
          {t(last.title)} · {formatTime(new Date(last.time))}
        </small>
      </p>
    </>
  );
}

/** A rival's style, how it fights in this tournament, and how the player has fared against it. */
export function RivalDialog({ app: { store }, about, onClosed }: DialogProps): VNode {
  const { figure, skill, format } = about as Rival;
  const { value: meetings, failure } = useLoaded(
    ({ signal }) => meetingsWith(store, figure, signal),
    [store.list(RECORDS).length.value],
  );
  return (
    <FigureCard figure={figure} onClosed={onClosed}>
      <h3>{t(styleName(figure))}</h3>
      <p>{t([styleLine(figure), skillLine(skill, format)])}</p>
      <h3>{t('rival.record')}</h3>
      <div class="rival-record" aria-busy={!meetings && !failure}>
        {meetings ? (
          <Meetings meetings={meetings} name={figureName(figure)} />
        ) : (
          failure && <p>{t(failure)}</p>
        )}
      </div>
    </FigureCard>
  );
}
