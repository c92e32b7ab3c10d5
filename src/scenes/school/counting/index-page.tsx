import type { VNode } from 'preact';
import { INDEX_CHART } from '../../../activities/counting/lessons.ts';
import { taughtPlays } from '../../../activities/counting/taught-plays.ts';
import { ACTIVITIES } from '../../../activities/index.ts';
import { DONE, keepResult } from '../../../activities/school/progress.ts';
import { whatIsAdded } from '../../../activities/school/rule-words.ts';
import type { Rules } from '../../../engine/index.ts';
import { customRules } from '../../../links/rule-list.ts';
import { tableCode, tableName } from '../../../links/table-code.ts';
import type { IndexPlays } from '../../../strategy/counting/index-plays.ts';
import { msg, sentences } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { StrategyChart } from '../../../ui/strategy-chart.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { App } from '../../app.ts';
import { notesOf } from './index-notes.ts';
import { PlayList } from './play-list.tsx';

function Plays({ plays }: { plays: IndexPlays }): VNode {
  const half = Math.ceil(plays.plays.length / 2);
  const key = sentences(
    msg('indexChart.key'),
    plays.plays.some(({ unless }) => unless) && msg('indexChart.star'),
  );
  return (
    <>
      <section class="card">
        <h2>{t('indexChart.first')}</h2>
        <PlayList plays={{ ...plays, plays: plays.plays.slice(0, half) }} />
      </section>
      <section class="card">
        <h2>{t('indexChart.then')}</h2>
        <PlayList plays={{ ...plays, plays: plays.plays.slice(half), insurance: null }} />
      </section>
      <section class="card wide">
        <h2>{t('indexChart.chart')}</h2>
        <p>{t(key)}</p>
        <StrategyChart chart={plays.chart} notes={notesOf(plays)} />
      </section>
    </>
  );
}

export function IndexPage({ app, rules }: { app: App; rules: Rules }): VNode {
  const { value, isCurrent, failure } = useLoaded(async () => {
    const plays = await taughtPlays(app.analyst, rules);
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
        <p>
          {t(
            sentences(
              msg('indexChart.source', { table: tableName(rules) }),
              customRules(rules),
              whatIsAdded(rules, 'insurance'),
            ),
          )}
        </p>
        <button type="button" class="button gold" onClick={drill}>
          {t('indexChart.drill')}
        </button>
        {!plays && <p role="status">{t(failure ?? msg('working'))}</p>}
      </section>
      {plays && <Plays plays={plays} />}
    </>
  );
}
