import { CircleX } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../text/translate.ts';
import type { Figure } from './panel.ts';

export function FigureList({ figures }: { figures: Figure[] }): VNode | null {
  if (figures.length === 0) return null;
  return (
    <dl class="lesson-figures">
      {figures.map(({ name, value, isFailed }) => (
        <div key={name.id} class={isFailed ? 'failed' : undefined}>
          <dt>{t(name)}</dt>
          <dd>
            {isFailed && <CircleX aria-hidden />}
            {t(value)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
