import '../../text/late-words/index.ts';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ChipTray } from './chip-tray.tsx';
import { Demonstration } from './demonstration.tsx';
import type { Sight } from './drag.ts';
import { mayScroll, type TouchProps } from './felt.ts';
import { followPointers } from './pointers.ts';
import { DragSight } from './sight.tsx';
import './touch.css';

/** Tells touch.css whether a finger's drag on the felt can only be meant for the game. */
function markScrolling(page: HTMLElement): () => void {
  const listening = new AbortController();
  const mark = (): void => void page.toggleAttribute('data-takes-drags', !mayScroll());
  visualViewport?.addEventListener('resize', mark, listening);
  document.addEventListener('fullscreenchange', mark, listening);
  mark();
  return () => listening.abort();
}

/** Dragged chips and hand signals, beside the table's buttons and keys. It is a child of the table's page. */
export function Touch(props: TouchProps): VNode {
  const { table } = props;
  const layer = useRef<HTMLDivElement>(null);
  const sight = useSignal<Sight>({});
  useEffect(() => followPointers(props, layer.current!.parentElement!, sight), []);
  useEffect(() => markScrolling(layer.current!.parentElement!), []);
  const controls = table.controls.value;
  const hasTray =
    controls.type === 'betting' &&
    table.activity.value.shows.betsBy === 'slider' &&
    !table.presenter.moving.value &&
    !table.panel.value;
  return (
    <>
      {hasTray && <ChipTray {...props} bets={controls.bets} />}
      <Demonstration {...props} />
      <div ref={layer} class="touch-layer" aria-hidden="true">
        <DragSight sight={sight} />
      </div>
    </>
  );
}
