import { GraduationCap } from 'lucide-preact';
import type { VNode } from 'preact';
import { ACTIVITIES } from '../../activities/index.ts';
import { drillOrigin } from '../../activities/school/drill-origin.ts';
import { PRACTICE_LESSONS, STRATEGY_LESSONS } from '../../activities/school/strategy-lessons.ts';
import { customRules } from '../../links/rule-list.ts';
import { tableName } from '../../links/table-code.ts';
import type { TableServices } from '../../table/controller.ts';
import { msg, sentences } from '../../text/message.ts';
import { t } from '../../text/translate.ts';
import { MiniCard } from '../../ui/mini-card.tsx';
import './drill-picker.css';
import { useMistakeCount } from './use-mistakes.ts';

const DRILLS = [...STRATEGY_LESSONS, ...PRACTICE_LESSONS].filter(({ id }) =>
  ['hard', 'doubling', 'soft', 'pairs', 'mixed', 'mistakes'].includes(id),
);

/** A short way from anywhere to the school's sets, and back. */
export function DrillPicker({ services }: { services: TableServices }): VNode {
  const { navigation } = services;
  const { value: count, failure } = useMistakeCount(services);
  const { name, isRoom, rules } = drillOrigin(services);
  const toLearn = count !== undefined ? t('drill.toLearn', { count }) : failure ? '' : t('working');
  const intro = isRoom
    ? msg('drill.introRoom', { table: name })
    : sentences(msg('drill.intro', { table: tableName(rules) }), customRules(rules));
  return (
    <>
      <p>{t(intro)}</p>
      <div class="drills">
        {DRILLS.map(({ id, title, about, cards }) => (
          <button
            key={id}
            type="button"
            class="button drill"
            disabled={id === 'mistakes' && !count}
            onClick={() => void navigation.start(ACTIVITIES.drill(services, id))}
          >
            <span class="mini-cards" aria-hidden>
              {cards.slice(-2).map((card) => (
                <MiniCard key={card} card={card} />
              ))}
            </span>
            <span>
              {t(title)} <small>{id === 'mistakes' ? toLearn : t(about)}</small>
            </span>
          </button>
        ))}
      </div>
      <div class="row">
        <button type="button" class="button" onClick={() => void navigation.showSchool()}>
          <GraduationCap aria-hidden />
          {t('drill.school')}
        </button>
        <p class="flagged" role="status">
          {failure && t(failure)}
        </p>
      </div>
    </>
  );
}
