import type { Box } from '../../../platform/stage/geometry.ts';

/** A length on the stage, for a style. */
export const onStage = (length: number): string => `calc(${length} * var(--px))`;

/** The style that puts an element where the layout says. */
export const placedAt = ({ x, y, width, height }: Box): Record<string, string> => ({
  left: onStage(x),
  top: onStage(y),
  width: onStage(width),
  height: onStage(height),
});
