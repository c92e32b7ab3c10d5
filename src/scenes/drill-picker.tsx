import type { VNode } from 'preact';
import { type DrillKind, handsFor } from '../activities/drill/drill.ts';
import { collectMistakes } from '../activities/drill/mistakes.ts';
import { ACTIVITIES } from '../activities/index.ts';
import type { Card } from '../engine/index.ts';
import { tableName } from '../links/table-code.ts';
import { CHART_SECTIONS } from '../strategy/chart.ts';
import type { TableServices } from '../table/controller.ts';
import { t } from '../text/translate.ts';
import { MiniCard } from '../ui/mini-card.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import './drill-picker.css';

const PICTURES: Record<DrillKind, Card[]> = {
  hard: ['TC', '6D'],
  soft: ['AS', '7H'],
  pairs: ['8H', '8S'],
  mistakes: ['9D', '3C'],
};

export function DrillPicker({ services }: { services: TableServices }): VNode {
  const { store, analyst, navigation } = services;
  const mistakes = useLoaded(
    async (job) => handsFor('mistakes', await collectMistakes(store, analyst, job)).size,
    [store.game.progress.value],
  );
  const option = (kind: DrillKind, detail: string, isEmpty = false): VNode => (
    <button
      key={kind}
      type="button"
      class="button drill"
      disabled={isEmpty}
      onClick={() => void navigation.start(ACTIVITIES.drill(services, kind))}
    >
      <span class="mini-cards" aria-hidden>
        {PICTURES[kind].map((card) => (
          <MiniCard key={card} card={card} />
        ))}
      </span>
      <span>
        {t(`drill.${kind}`)} <small>{detail}</small>
      </span>
    </button>
  );
  const count = mistakes.value;
  const detail =
    count !== undefined ? t('drill.mistakesDetail', { count }) : mistakes.failure ? '' : t('working');
  return (
    <>
      <p>{t('drill.intro', { table: tableName(navigation.home.game.rules) })}</p>
      <div class="drills">
        {CHART_SECTIONS.map((section) => option(section, t(`drill.${section}Detail`)))}
        {option('mistakes', detail, !count)}
      </div>
      <p class="flagged" role="status">
        {mistakes.failure && t(mistakes.failure)}
      </p>
    </>
  );
}
