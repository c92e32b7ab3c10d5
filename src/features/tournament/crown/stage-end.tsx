import { Crown } from 'lucide-preact';
import type { VNode } from 'preact';
import type { PanelProps } from '../../../table/feature.ts';
import { FeltCard } from '../../../table/scene/controls/felt-card.tsx';
import { t } from '../../../text/translate.ts';
import { EndingButtons } from '../results/ending.tsx';
import { outcomeOf } from '../results/outcome.ts';
import { Places } from '../results/tournament-result.tsx';
import type { TournamentRecord } from '../schema.ts';
import { attemptAfter } from './attempt.ts';
import { Ladder } from './ladder.tsx';

/** Through to the next stage, or out. */
export function StageEnd({ app, panel: { record } }: PanelProps<{ record: TournamentRecord }>): VNode {
  const [attempt, { title, detail }] = [attemptAfter(record), outcomeOf(record)];
  const isThrough = attempt.state === 'next';
  return (
    <FeltCard
      class="ending stage-end"
      title={t(title)}
      detail={t(detail)}
      badge={isThrough && <Crown aria-hidden />}
      isGold={isThrough}
      isWide
      coversCards
    >
      <Ladder navigation={app.navigation} attempt={attempt} />
      <div class="ending-rest">
        <Places record={record} navigation={app.navigation} />
        <EndingButtons app={app} record={record} />
      </div>
    </FeltCard>
  );
}
