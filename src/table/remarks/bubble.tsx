import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { nextTask } from '../../platform/job.ts';
import { Portrait } from '../../platform/ui/portrait.tsx';
import type { FeltProps } from '../feature.ts';
import { onStage } from '../scene/controls/place.ts';
import './bubble.css';
import { idOf } from './choose.ts';
import { memoryOf } from './memory.ts';
import type { Speaker } from './occasions.ts';
import { followPage } from './page-boxes.ts';
import { type BubblePlace, placeBubble, type Shape } from './place.ts';
import { Remarks } from './remarks.ts';
import { surroundingsOf } from './surroundings.ts';

/** The widths to try, as shares of the words on one line. */
const WRAPS = [1, 0.62, 0.45, 0.34];
/** In letters. Any narrower, and the words would come one to a line. */
const NARROWEST_WRAP = 8;

/** Sets the words in each way, and measures them. */
function shapesOf(bubble: HTMLElement, zoom: number, widest: number, hasFace: boolean): Shape[] {
  const words = document.createRange();
  words.selectNodeContents(bubble.lastElementChild!);
  bubble.hidden = false;
  bubble.classList.toggle('with-face', hasFace);
  bubble.style.width = 'max-content';
  const [whole, line] = [bubble.offsetWidth, words.getBoundingClientRect().width];
  const least = NARROWEST_WRAP * parseFloat(getComputedStyle(bubble).fontSize);
  const shapes = WRAPS.filter((share) => share === 1 || line * share >= least)
    .map((share) => {
      bubble.style.width = `${Math.min(widest * zoom, whole - line * (1 - share) + 1)}px`;
      // A box does not shrink to its wrapped lines by itself.
      bubble.style.width = `${Math.ceil(whole - line + words.getBoundingClientRect().width) + 1}px`;
      return { width: bubble.offsetWidth / zoom, height: bubble.offsetHeight / zoom, hasFace };
    })
    .filter(({ width }) => width <= widest);
  bubble.hidden = true;
  return shapes;
}

function putAt(bubble: HTMLElement, place: BubblePlace | null): void {
  bubble.hidden = !place;
  if (!place) return;
  const { shape, box, tail } = place;
  bubble.classList.toggle('with-face', shape.hasFace);
  bubble.dataset.tail = tail?.side ?? '';
  bubble.style.setProperty('--tail', onStage(tail?.x ?? 0));
  Object.assign(bubble.style, { left: onStage(box.x), top: onStage(box.y), width: onStage(box.width) });
}

function Bubble({ speaker, text, ...props }: FeltProps & { speaker: Speaker; text: string }): VNode {
  const { app, layout } = props;
  const frame = props.frame.value;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const bubble = element.current!;
    const shapes: Shape[] = [];
    let [place, isDue, isGone] = [null as BubblePlace | null, true, false];
    // Each step has the page laid out, and with the frame that called for it would make a long task.
    const inTurn = async (...steps: (() => void)[]): Promise<void> => {
      for (const step of steps) {
        await nextTask();
        if (!isGone) step();
      }
    };
    const measure = (hasFace: boolean) => (): void =>
      void shapes.push(...shapesOf(bubble, app.stage.screen.peek().zoom, frame.inner.width, hasFace));
    const findPlace = (): void => {
      const plate = layout.peek().plates.find(({ seat }) => seat === speaker.seat)?.box;
      place = plate ? placeBubble(shapes, surroundingsOf(bubble, plate, props), place) : null;
      putAt(bubble, place);
      isDue = false;
    };
    const keepClear = (): void => {
      if (!isDue) void inTurn(findPlace);
      isDue = true;
    };
    bubble.hidden = true;
    void inTurn(measure(false), measure(true), findPlace);
    const stop = followPage(bubble, layout, keepClear);
    return () => {
      isGone = true;
      stop();
    };
  }, [frame]);
  return (
    <div ref={element} class="remark" aria-hidden="true">
      <Portrait figure={speaker.figure} />
      <span>{text}</span>
    </div>
  );
}

/** What a figure at the table is saying, on free felt near its face. */
export function RemarkBubble(props: FeltProps): VNode | null {
  const { app, table } = props;
  const remarks = useMemo(() => new Remarks(app, table, memoryOf(app.store)), []);
  useEffect(() => remarks.follow(app.announce), []);
  const [remark, text] = [remarks.current.value, remarks.text.value];
  return remark && text ? (
    <Bubble key={idOf(remark) + text} {...props} speaker={remark.speaker} text={text} />
  ) : null;
}
