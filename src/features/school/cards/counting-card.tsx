import type { VNode } from 'preact';
import type { App } from '../../../table/feature.ts';
import { FeltCard } from '../../../table/scene/controls/felt-card.tsx';
import { t } from '../../../text/translate.ts';
import type { FiguresPanel, IntroPanel } from '../runner/panel.ts';
import { RAMP } from '../stored.ts';
import { RampEditor } from '../worth/ramp-editor.tsx';
import { CountingOptions } from './counting-options.tsx';
import { LessonFigures } from './lesson-figures.tsx';
import { PlayList } from './play-list.tsx';
import { RampTable } from './ramp-table.tsx';
import { TrayPicture } from './tray-picture.tsx';
// The dock loads it by itself, and then finds it here already.
import '../../../table/scene/controls/answer-pad.tsx';
import './counting-card.css';

export function CountingIntro({ title, text, parts = {}, app: { store } }: IntroPanel & { app: App }): VNode {
  const { options, tray, editsRamp, ramp, plays } = parts;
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

export function Figures({ title, text, isRight, figures, tray, ramp, rampAt }: FiguresPanel): VNode {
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
