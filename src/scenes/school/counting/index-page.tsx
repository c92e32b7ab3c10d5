import type { VNode } from 'preact';
import { INDEX_CHART } from '../../../activities/counting/lessons.ts';
import { ACTIVITIES } from '../../../activities/index.ts';
import { DONE, keepResult } from '../../../activities/school/progress.ts';
import { indexPlaysFor } from '../../../coach/counting/index-plays.ts';
import type { Rules } from '../../../engine/index.ts';
import { tableCode, tableName } from '../../../links/table-code.ts';
import { msg } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { App } from '../../app.ts';
import { PlayList } from './play-list.tsx';

export function IndexPage({ app, rules }: { app: App; rules: Rules }): VNode {
  const { value, isCurrent, failure } = useLoaded(async () => {
    const plays = await indexPlaysFor(app.analyst, rules);
    void keepResult(app.store, INDEX_CHART.id, DONE);
    return plays;
  }, [tableCode(rules)]);
  const plays = isCurrent && value;
  const drill = (): void => void app.navigation.start(ACTIVITIES.lesson(app, 'count-index'));
  return (
    <>
      <section class="card wide">
        <h2>{t('indexChart.what')}</h2>
        <p>{t([msg('indexChart.why'), msg('indexChart.how')])}</p>
        <p>{t('indexChart.source', { table: tableName(rules) })}</p>
        <button type="button" class="button gold" onClick={drill}>
          {t('indexChart.drill')}
        </button>
        {!plays && <p role="status">{t(failure ?? msg('working'))}</p>}
      </section>
      {plays && (
        <section class="card wide">
          <h2>{t('indexChart.list')}</h2>
          <PlayList plays={plays} />
        </section>
      )}
    </>
  );
}
