import type { ReadonlySignal } from '@preact/signals';
import { type Box, centreOf, overlaps } from '../../platform/stage/geometry.ts';
import type { ViewProps } from '../feature.ts';
import type { Frame } from '../scene/layout/frame.ts';
import type { Layout } from '../scene/layout/places.ts';
import { drawnOn, type Surroundings } from './place.ts';

/** All that the page lays over the felt. */
const IN_THE_WAY =
  '.plate, .companion > *, .portrait, .message, .odds, .felt-card, .controls *, button:not(.felt-target), a';

export interface RemarkProps extends ViewProps {
  frame: ReadonlySignal<Frame>;
  layout: ReadonlySignal<Layout>;
}

/** What a child of the table's page has to keep clear of, to lie near `plate`. */
export function surroundingsOf(
  bubble: HTMLElement,
  plate: Box,
  { app, frame, layout }: RemarkProps,
): Surroundings {
  const { zoom } = app.stage.screen.peek();
  const boxes = (selector: string): Box[] =>
    [...bubble.parentElement!.querySelectorAll(selector)]
      .filter((element) => !bubble.contains(element))
      .map((element) => element.getBoundingClientRect())
      .filter(({ width }) => width > 1)
      .map(({ x, y, width, height }) => ({
        x: x / zoom,
        y: y / zoom,
        width: width / zoom,
        height: height / zoom,
      }));
  const isSpeakers = (box: Box): boolean => overlaps(plate, { ...centreOf(box), width: 0, height: 0 });
  const { taken, chips } = drawnOn(layout.peek());
  return {
    within: frame.peek().inner,
    face: boxes('.companion .portrait').find(isSpeakers) ?? plate,
    taken: [...taken, ...boxes(IN_THE_WAY)],
    chips,
    others: boxes('.companion, .message, .outlook, .felt-card').filter((box) => !isSpeakers(box)),
    letter: parseFloat(getComputedStyle(bubble).fontSize) / zoom,
  };
}
