import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Portrait } from '../../../platform/ui/portrait.tsx';
import type { PanelProps } from '../../../table/feature.ts';
import { FeltCard } from '../../../table/scene/controls/felt-card.tsx';
import { figureName } from '../../../text/names.ts';
import { t } from '../../../text/translate.ts';
import { EndingButtons } from '../results/ending.tsx';
import { outcomeOf } from '../results/outcome.ts';
import type { TournamentRecord } from '../schema.ts';
import { STARS } from '../stored.ts';
import { useBodyClass } from '../table/felt/body-class.ts';
import { crownCount } from './attempt.ts';
import { CrownPicture } from './picture.tsx';
import { lineUpsOf } from './stages.ts';
import './coronation.css';
import './coronation-motion.css';

export interface CoronationPanel {
  record: TournamentRecord;
  /** While it is being played out. It brings it to rest. */
  skip?: () => void;
}

/** Gold leaf, spread by irrational steps so that no pattern shows. */
const LEAF = Array.from({ length: 44 }, (_, index) => ({
  '--across': ((index * 0.618) % 1) - 0.5,
  '--lag': (index * 0.414) % 1,
  '--spin': (index * 0.732) % 1,
}));

/** The crown under the lamp, and the nine rivals that it was won from. */
export function Coronation({ app, panel: { record, skip } }: PanelProps<CoronationPanel>): VNode {
  useLayoutEffect(() => {
    if (!skip) return;
    app.sounds.play('crown');
    if (app.reducedMotion()) skip();
  }, []);
  useBodyClass(skip ? 'crowning' : 'crowned');
  const count = crownCount(app.store.value(STARS).current.value);
  return (
    <FeltCard
      class={skip ? 'coronation under-way' : 'coronation'}
      title={t('crown.won')}
      detail={`${t('crown.number', { count })}\n${t(outcomeOf(record).detail)}`}
      badge={
        <div class="crown-stand" aria-hidden="true">
          <div class="crown-held">
            <CrownPicture />
          </div>
          {skip && LEAF.map((style, index) => <i key={index} style={style} />)}
        </div>
      }
      isWide
      coversCards
    >
      <ol class="beaten" aria-label={t('crown.beaten')}>
        {lineUpsOf(record.crown!.seed).map((lineUp, stage) => (
          <li key={stage}>
            <b>{t('crown.stage', { stage })}</b>{' '}
            {lineUp.map((figure, seat) => (
              <span key={figure} style={{ '--index': stage * lineUp.length + seat }}>
                <Portrait figure={figure} />
                <small>{t(figureName(figure))}</small>{' '}
              </span>
            ))}
          </li>
        ))}
      </ol>
      <EndingButtons app={app} record={record} />
    </FeltCard>
  );
}
