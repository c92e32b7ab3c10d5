import { type Box, centreOf, overlaps } from '../../platform/stage/geometry.ts';
import type { FeltProps } from '../feature.ts';
import { boxesOn, IN_THE_WAY } from './page-boxes.ts';
import { drawnOn, type Surroundings } from './place.ts';

/** What a child of the table's page has to keep clear of, to lie near `plate`. */
export function surroundingsOf(
  bubble: HTMLElement,
  plate: Box,
  { app, frame, layout }: FeltProps,
): Surroundings {
  const { zoom } = app.stage.screen.peek();
  const boxes = (selector: string): Box[] => boxesOn(bubble, selector, zoom);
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
