import type { VNode } from 'preact';
import { FigureList } from '../../../platform/ui/figure-list.tsx';
import { t } from '../../../text/translate.ts';
import type { Figure } from '../runner/panel.ts';

export const LessonFigures = ({ figures }: { figures: Figure[] }): VNode => (
  <FigureList
    class="tiles"
    figures={figures.map((each) => ({ ...each, name: t(each.name), value: t(each.value) }))}
  />
);
