import { createPortal, type VNode } from 'preact';
import { type Box, centreOf } from '../../platform/stage/geometry.ts';
import { onStage } from '../scene/controls/place.ts';
import './lamp.css';

interface LampProps {
  over: Box;
  /** Of the room around its pool, from 0 to 1. */
  darkness: number;
  hasRays: boolean;
}

/** It lies between the felt and the canvas, so the cards stay lit and none of them is drawn again. */
export function Lamp({ over, darkness, hasRays }: LampProps): VNode {
  const { x, y } = centreOf(over);
  const style = { opacity: darkness, '--at': `${onStage(Math.round(x))} ${onStage(Math.round(y))}` };
  return createPortal(
    <div class={`table-lamp ${hasRays ? 'with-rays' : ''}`} style={style} />,
    document.getElementById('under-stage')!,
  );
}
