import { type Box, scaled } from '../../platform/stage/geometry.ts';
import { placeBubble, type Shape } from '../remarks/place.ts';
import { surroundingsOf } from '../remarks/surroundings.ts';
import { type TouchProps, zoomOf } from './felt.ts';

/**
 * Puts a child of the table's page on free felt, as near as it can to a box of the page's and clear of `others`, and
 * hides it if there is none. `looks` are the classes that give it its different shapes, the best first.
 */
export function putOnFreeFelt(
  props: TouchProps,
  element: HTMLElement,
  looks: string[],
  near: Box,
  others: Box[],
): void {
  const zoom = zoomOf(props);
  const wear = (look: string): void => void (element.dataset.look = look);
  element.hidden = false;
  const shapes = looks.map((look): Shape & { look: string } => {
    wear(look);
    return { look, width: element.offsetWidth / zoom, height: element.offsetHeight / zoom, hasFace: true };
  });
  const face = scaled(near, 1 / zoom);
  const around = surroundingsOf(element, face, props);
  const taken = [...around.taken, ...around.chips, ...others.map((box) => scaled(box, 1 / zoom))];
  const { inner, rail, corners } = props.frame.peek();
  const top = inner.y + corners[0].height;
  const within = { ...inner, y: top, height: rail.y - top };
  const place = placeBubble(shapes, { ...around, face, within, taken, chips: [] }, null);
  element.hidden = !place;
  if (!place) return;
  wear(place.shape.look);
  Object.assign(element.style, { left: `${place.box.x * zoom}px`, top: `${place.box.y * zoom}px` });
}
