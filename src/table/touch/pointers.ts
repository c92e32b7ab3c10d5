import type { Signal } from '@preact/signals';
import { distance } from '../../platform/stage/geometry.ts';
import { guard } from '../../platform/ui/double-press.ts';
import { chipDrag, TAP_SLOP } from './chip-drag.ts';
import { awaited, watchDecision } from './decision.ts';
import type { Drag, Sight } from './drag.ts';
import type { TouchProps } from './felt.ts';
import { signalDrag } from './signal-drag.ts';
import { HOLD_MS, LEFT_MS, PICK_UP_MS, type Sample, SLOP } from './signals.ts';

/** As long as touch.css takes to put a chip down or back. */
const FADING_MS = 280;

const sampleOf = ({ clientX: x, clientY: y, timeStamp: time, width, height }: PointerEvent): Sample => ({
  x,
  y,
  time,
  size: Math.max(width, height),
});

/** The guard and the table's input have seen the press by now, and have marked one that was a skip or came too soon. */
function dragFor(props: TouchProps, event: PointerEvent): Drag | null {
  const { app, table } = props;
  const [target, start] = [event.target as Element, sampleOf(event)];
  if (guard.isIgnored || guard.isHandingOver.peek()) return null;
  // The rack works while the last round is still being paid.
  if (table.presenter.moving.peek() && target.closest('.rack .chip')) table.presenter.finish();
  const controls = table.controls.peek();
  if (!awaited(table, app.navigation)) return null;
  if (controls.type === 'betting') return chipDrag(props, controls.bets, target, start);
  if (!app.store.settings.current.peek().handSignals || guard.isTooSoonToMove) return null;
  return signalDrag(props, target, start, event.pointerType === 'mouse');
}

/** Follows one pointer at a time over the table's page, and puts what it does in `sight`. Gives the way to stop. */
export function followPointers(props: TouchProps, page: HTMLElement, sight: Signal<Sight>): () => void {
  const listening = new AbortController();
  /** Every finger, palm and pen on the glass. */
  const contacts = new Map<number, string>();
  let current: {
    drag: Drag;
    isPen: boolean;
    press: typeof guard.latest;
    hasSetOff: boolean;
    end(seen: () => Sight): void;
  } | null = null;
  let fading: ReturnType<typeof setTimeout> | undefined;

  const cancel = (): void => current?.end(() => current!.drag.cancel());

  function begin(drag: Drag, down: PointerEvent): void {
    const [following, start] = [new AbortController(), sampleOf(down)];
    let latest = start;
    const follow = (sample: Sample): void => {
      const seen = drag.follow((latest = sample));
      if (seen) sight.value = seen;
      else cancel();
    };
    const on = (
      type: 'pointermove' | 'pointerup' | 'pointercancel',
      handle: (event: PointerEvent) => void,
    ): void =>
      window.addEventListener(
        type,
        (event: PointerEvent) => event.pointerId === down.pointerId && handle(event),
        { signal: following.signal },
      );
    const frame = props.frame.peek();
    const stops = [
      watchDecision(props.table, props.app.navigation, cancel),
      props.frame.subscribe((each) => each === frame || cancel()),
    ];
    // A pointer that lies still sends nothing.
    const lookAfter = (ms: number, { time }: Sample): ReturnType<typeof setTimeout> =>
      setTimeout(() => follow({ ...latest, time: Math.max(latest.time, time + ms + 1) }), ms);
    const holds = [PICK_UP_MS, HOLD_MS].map((ms) => lookAfter(ms, start));
    let left = lookAfter(LEFT_MS, start);
    current = {
      drag,
      isPen: down.pointerType === 'pen',
      press: guard.latest,
      hasSetOff: false,
      end(seen) {
        following.abort();
        for (const timer of [...holds, left]) clearTimeout(timer);
        for (const stop of stops) stop();
        sight.value = seen();
        current = null;
        fading = setTimeout(() => (sight.value = {}), FADING_MS);
      },
    };
    on('pointermove', (event) => {
      // A mouse's release can go unheard, behind a menu of the browser's.
      if (event.pointerType === 'mouse' && event.buttons !== 1) return cancel();
      // Let go where it began, it would also click.
      if (distance(sampleOf(event), start) > TAP_SLOP) current!.press.outcome = 'dragged';
      current!.hasSetOff ||= distance(sampleOf(event), start) > SLOP;
      clearTimeout(left);
      left = lookAfter(LEFT_MS, sampleOf(event));
      // A busy page hears of many moves as one, which would make a sweep seem to have lain still first.
      const merged = 'getCoalescedEvents' in PointerEvent.prototype ? event.getCoalescedEvents() : [];
      for (const each of [...merged.slice(0, -1), event]) if (current) follow(sampleOf(each));
    });
    on('pointerup', (event) =>
      guard.latest === current?.press ? current.end(() => drag.release(sampleOf(event))) : cancel(),
    );
    on('pointercancel', cancel);
    addEventListener('blur', cancel, following);
    // A long press brings up a menu, which would end the drag. A mouse's other button asks for one.
    addEventListener(
      'contextmenu',
      (event) => (down.pointerType === 'mouse' ? cancel() : event.preventDefault()),
      following,
    );
    clearTimeout(fading);
    follow(start);
  }

  function onPointerDown(event: PointerEvent): void {
    const { pointerId, pointerType, isPrimary, button, ctrlKey, target } = event;
    // The first of its kind is alone, even if an earlier one's end was never heard of.
    for (const [id, type] of contacts) if (isPrimary && type === pointerType) contacts.delete(id);
    // The hand that holds a pen rests on the glass.
    const isAlone = pointerType === 'pen' || (contacts.size === 0 && isPrimary);
    if (pointerType !== 'mouse') contacts.set(pointerId, pointerType);
    if (current?.isPen && pointerType === 'touch') {
      if (current.hasSetOff) guard.latest.outcome = 'dragged';
      current.press = guard.latest;
      return;
    }
    cancel();
    const drag =
      isAlone && button === 0 && !ctrlKey && page.contains(target as Node) && dragFor(props, event);
    if (drag) begin(drag, event);
  }

  const { signal } = listening;
  addEventListener('pointerdown', onPointerDown, { signal });
  const onLift = ({ pointerId }: PointerEvent): void => void contacts.delete(pointerId);
  addEventListener('pointerup', onLift, { signal });
  addEventListener('pointercancel', onLift, { signal });
  // `touch-action` is settled when a finger lands, before a held one is known. And for all that it says, Chromium takes
  // a quick drag for a fling, and the next tap for stopping it.
  const onTouchMove = (event: TouchEvent): void => {
    if (event.cancelable && (current?.hasSetOff || current?.drag.isHeld)) event.preventDefault();
  };
  page.addEventListener('touchmove', onTouchMove, { signal, passive: false });
  return () => {
    cancel();
    clearTimeout(fading);
    listening.abort();
  };
}
