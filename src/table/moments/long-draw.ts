import { CardSprite } from '../../platform/stage/card-sprite.ts';
import { centredSprite } from '../../platform/stage/paint.ts';
import { softShapes } from '../../platform/stage/soft-shapes.ts';
import type { Transition } from '../scene/board/movement.ts';
import { shoeMouth } from '../scene/board/props.ts';
import type { Layout } from '../scene/layout/places.ts';
import type { Beat } from '../script.ts';

/** The next card is eased from the shoe face down, further each time, and is then dealt from there. */
export function holdCard(
  { board, timeline, at, frame }: Transition,
  { event, view, end }: Beat,
  tension: number,
): void {
  const [{ shoe }, mouth] = [frame, shoeMouth(frame)];
  const reach = 0.5 + tension * 0.35;
  const held = { x: mouth.x + (mouth.x - shoe.x) * reach, y: mouth.y + (mouth.y - shoe.y) * reach };
  if (event) {
    const { pose } = board.cards.get(String(view.dealerIds.at(-1)))!;
    timeline.set(Object.assign(pose, held), { alpha: 1 }, at);
    return;
  }
  const { pose } = board.flourishes.addChild(new CardSprite(board.atlas, 'back', { ...mouth, alpha: 0 }));
  timeline.to(pose, { alpha: 1, duration: 0.06 }, at);
  timeline.to(pose, { ...held, duration: end - at, ease: 'sine.inOut' }, at);
  timeline.set(pose, { alpha: 0 }, end + 0.02);
}

/** Meanwhile the light gathers where it will land. */
export function glowOnDealer(
  { board, timeline, at }: Transition,
  { view, end }: Beat,
  { cards }: Layout,
  tension: number,
): void {
  const { x, y, width } = cards.find(({ order }) => order === view.dealerIds.at(-1))!;
  const glow = board.glows.addChild(centredSprite(softShapes().glow));
  const size = width * (2.2 + tension * 0.3);
  Object.assign(glow, { x: x + width * 0.25, y, width: size, height: size, alpha: 0 });
  timeline.to(glow, { alpha: 0.2 + tension * 0.15, duration: end - at, ease: 'sine.out' }, at);
  timeline.to(glow, { alpha: 0, duration: 0.3 }, end + 0.2);
}
