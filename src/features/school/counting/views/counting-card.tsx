import type { VNode } from 'preact';
import type { App, PanelProps } from '../../../../table/feature.ts';
import { FeltCard } from '../../../../table/scene/controls/felt-card.tsx';
import { t } from '../../../../text/translate.ts';
import { LessonFigures } from '../../lessons/lesson-figures.tsx';
import { RAMP } from '../../stored/ramp.ts';
import { RampEditor } from '../../worth/ramp-editor.tsx';
import type { CountingIntro, CountingPanel, FiguresPanel } from '../panel.ts';
import { CountingOptions } from './counting-options.tsx';
import { PlayList } from './play-list.tsx';
import { RampTable } from './ramp-table.tsx';
import { TrayPicture } from './tray-picture.tsx';
// The dock loads it by itself, and then finds it here already.
import '../../../../table/scene/controls/answer-pad.tsx';
import './counting-card.css';

function Intro({ panel, app: { store } }: { panel: CountingIntro; app: App }): VNode {
  const { title, text, options, tray, editsRamp, ramp, plays } = panel;
  const choices = options && <CountingOptions store={store} names={options} />;
  return (
    <FeltCard title={t(title)} isWide>
      <div class="lesson-column">
        {text.map((paragraph) => (
          <p key={paragraph.id}>{t(paragraph)}</p>
        ))}
        {plays && choices}
      </div>
      <div class="lesson-column count-parts">
        {plays ? <PlayList plays={plays} /> : choices}
        {tray && <TrayPicture tray={tray} />}
        {editsRamp && <RampEditor ramp={store.value(RAMP)} />}
        {ramp && <RampTable ramp={ramp} />}
      </div>
    </FeltCard>
  );
}

function Figures({ title, text, isRight, figures, tray, ramp, rampAt }: FiguresPanel): VNode {
  return (
    <FeltCard title={t(title)} class={isRight === undefined ? '' : isRight ? 'right' : 'wrong'}>
      <div class={`count-question ${tray ? 'with-tray' : ''} ${ramp ? 'with-ramp' : ''}`}>
        {tray && <TrayPicture tray={tray} />}
        <div class="count-figures">
          <LessonFigures figures={figures} />
          {text.length > 0 && <p>{t(text)}</p>}
        </div>
        {ramp && <RampTable ramp={ramp} at={rampAt} />}
      </div>
    </FeltCard>
  );
}

export const CountingCard = ({ panel, app }: PanelProps<CountingPanel>): VNode =>
  panel.kind === 'intro' ? <Intro panel={panel} app={app} /> : <Figures {...panel} />;
