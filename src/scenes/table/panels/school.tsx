import type { VNode } from 'preact';
import type { IntroPanel, SchoolPanel, SummaryPanel } from '../../../activities/school/panel.ts';
import { duration } from '../../../activities/school/progress.ts';
import { msg } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { MiniCards } from '../../../ui/mini-card.tsx';
import { Stars } from '../../school/stars.tsx';
import { FeltCard, type PanelProps } from './felt-card.tsx';
import './school.css';

function Intro({ title, detail, text, examples }: IntroPanel): VNode {
  return (
    <FeltCard title={t(title)} detail={detail && t(detail)}>
      {text.map((paragraph, index) => (
        <p key={index}>{t(paragraph)}</p>
      ))}
      {examples && (
        <div class="lesson-examples">
          {examples.map(({ cards, caption }) => (
            <figure key={cards.join()}>
              <MiniCards cards={cards} />
              <figcaption>{t(caption)}</figcaption>
            </figure>
          ))}
        </div>
      )}
    </FeltCard>
  );
}

function Summary({ title, detail, result, figures, text, misses }: SummaryPanel): VNode {
  const { right, asked, ms, stars } = result;
  const all = [
    ...(asked > 0 ? [{ name: msg('school.score'), value: msg('school.outOf', { right, asked }) }] : []),
    ...(ms === null ? [] : [{ name: msg('school.time'), value: duration(ms) }]),
    ...figures,
  ];
  return (
    <FeltCard
      title={t(title)}
      detail={t(detail)}
      badge={<Stars stars={stars} />}
      isGold={stars > 0}
      isWide={misses.length > 0}
    >
      <div class="lesson-column">
        {all.length > 0 && (
          <dl class="lesson-figures">
            {all.map(({ name, value }) => (
              <div key={name.id}>
                <dt>{t(name)}</dt>
                <dd>{t(value)}</dd>
              </div>
            ))}
          </dl>
        )}
        {text.length > 0 && <p>{t(text)}</p>}
      </div>
      {misses.length > 0 && (
        <div class="lesson-column">
          <h3>{t('school.misses')}</h3>
          <ul class="lesson-misses">
            {misses.map((miss, index) => (
              <li key={index}>
                {miss.cards && <MiniCards cards={miss.cards} />}
                <span>
                  <b>{t(miss.title)}</b> <span>{t(miss.text)}</span>
                </span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </FeltCard>
  );
}

export function SchoolCard({ panel }: PanelProps<SchoolPanel>): VNode {
  switch (panel.kind) {
    case 'intro':
      return <Intro {...panel} />;
    case 'summary':
      return <Summary {...panel} />;
  }
}
