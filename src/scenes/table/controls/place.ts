import type { Box } from '../../../stage/geometry.ts';

/** The style that puts an element where the layout says. */
export const placedAt = ({ x, y, width, height }: Box): Record<string, string> => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});
