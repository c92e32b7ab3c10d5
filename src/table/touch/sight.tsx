import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp, distance, overlaps, type Point } from '../../platform/stage/geometry.ts';
import { t } from '../../text/translate.ts';
import type { Sight } from './drag.ts';

/** Between a fingertip and its label, and between a label and the screen's edge. */
const CLEAR = { finger: 44, beside: 32, edge: 8 };

export const at = ({ x, y }: Point): { translate: string } => ({ translate: `${x}px ${y}px` });

export function Stack({ chips, width }: { chips: readonly number[]; width: number }): VNode {
  return (
    <div class="loose-stack keeps-size" style={{ '--size': `${width}px` }}>
      {chips.map((value, level) => (
        <div key={level} class={`chip chip-${value}`} style={{ '--level': level }}>
          <span>{value}</span>
        </div>
      ))}
    </div>
  );
}

export function Trail({ from, to, isMet }: NonNullable<Sight['trail']>): VNode {
  const rotate = `${Math.atan2(to.y - from.y, to.x - from.x)}rad`;
  return (
    <div
      class={`trail ${isMet ? 'met' : ''}`}
      style={{ ...at(from), rotate, width: `${distance(from, to)}px` }}
    />
  );
}

/** Above the finger, where the hand does not hide it, and to one side or higher if it would cover what it avoids. */
function Label({ x, y, title, refusal, avoids = [] }: NonNullable<Sight['label']>): VNode {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const { offsetWidth: width, offsetHeight: height, style } = element.current!;
    const places = [0, 1, 2].flatMap((row) =>
      [-width / 2, -width - CLEAR.beside, CLEAR.beside].map((across) => ({
        x: clamp(x + across, CLEAR.edge, innerWidth - width - CLEAR.edge),
        y: clamp(y - CLEAR.finger - height * (row + 1), CLEAR.edge, innerHeight - height - CLEAR.edge),
        width,
        height,
      })),
    );
    const place = places.find((each) => !avoids.some((box) => overlaps(each, box))) ?? places[0]!;
    Object.assign(style, at(place));
  });
  return (
    <p ref={element} class={`drag-label ${refusal ? 'refused' : ''}`}>
      {title && <strong>{t(title)}</strong>} {refusal && <span>{t(refusal)}</span>}
    </p>
  );
}

export function DragSight({ sight }: { sight: ReadonlySignal<Sight> }): VNode {
  const { carried, targets = [], trail, label } = sight.value;
  return (
    <>
      <div>
        {targets.map((target, index) => (
          <i
            key={index}
            class={`drop-target ${target.isMet ? 'met' : ''}`}
            style={{ ...at(target), '--size': `${target.width}px` }}
          />
        ))}
      </div>
      {trail && <Trail {...trail} />}
      {carried && (
        <div class={`carried ${carried.state ?? ''}`} style={at(carried)}>
          <Stack {...carried} />
        </div>
      )}
      {label && <Label {...label} />}
    </>
  );
}
