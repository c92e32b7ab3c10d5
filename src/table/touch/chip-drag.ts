import type { BetEdit } from '../../model/bet-edits.ts';
import type { Bets } from '../../model/bets.ts';
import { centreOf, clamp, contains, distance, type Point, widened } from '../../platform/stage/geometry.ts';
import { controlAt } from '../../platform/ui/double-press.ts';
import { msg } from '../../text/message.ts';
import { ringKey } from '../scene/layout/places.ts';
import type { Drag, Sight } from './drag.ts';
import { PURSE, ringsOnFelt, type TouchProps, zoomOf } from './felt.ts';
import { signalsShown } from './shown.ts';
import { type Sample, SLOP } from './signals.ts';

/** A press that strays less than this is still a tap. */
export const TAP_SLOP = 18;
/** The chip that a drag from the purse brings. */
const FROM_PURSE = 25;
/** A ring takes a chip this share of its width outside it. */
const NEAR = 0.3;

/** Wherever it comes from, a chip in the hand is wider than a fingertip. */
export const carriedWidth = (): number => clamp(Math.min(innerWidth, innerHeight) * 0.125, 72, 104);

interface Source extends Point {
  value: number;
  /** If it lies on a ring, with the key of its sprite. */
  seat?: number;
  key?: string;
}

function sourceAt(props: TouchProps, bets: Bets, target: Element, point: Point): Source | null {
  const chip = target.closest('.chip');
  if (chip) return { ...centreOf(chip.getBoundingClientRect()), value: Number(chip.textContent) };
  if (target.closest(PURSE) && !controlAt(target)) return { ...point, value: FROM_PURSE };
  const ring = target.matches('.felt-target.ring') && nearestRing(props, point);
  const value = ring && bets.shown(props.table.presenter.view.peek()).piles.get(ring.seat)?.at(-1);
  if (!ring || !value) return null;
  const top = props.layout.peek().chips.findLast(({ hand }) => hand === ringKey(ring.seat));
  const zoom = zoomOf(props);
  const at = top ? { x: top.x * zoom, y: top.y * zoom } : point;
  return { ...at, value, seat: ring.seat, key: top?.key };
}

const nearestRing = (props: TouchProps, point: Point): ReturnType<typeof ringsOnFelt>[number] | undefined =>
  ringsOnFelt(props)
    .filter(({ box }) => contains(widened(box, box.width * NEAR), point))
    .sort((a, b) => distance(centreOf(a.box), point) - distance(centreOf(b.box), point))[0];

/** On the rail and below it, back in the purse or its tray, or out of the window. */
function isOffTable(props: TouchProps, point: Point): boolean {
  const under = document.elementFromPoint(point.x, point.y);
  return (
    !under ||
    point.y >= props.frame.peek().rail.y * zoomOf(props) ||
    Boolean(under.closest(`${PURSE}, .chip-tray`))
  );
}

/** Where a slider sets the bet, the bet on show is the player's own and no mere offer, so a chip always adds to it. */
export function chipOnto({ table }: TouchProps, bets: Bets, value: number, seat?: number): BetEdit {
  return table.activity.peek().shows.betsBy === 'slider'
    ? { type: 'set', amount: bets.total(table.presenter.view.peek()) + value }
    : { type: 'chip', value, seat };
}

/** Carries a chip to a ring, or one from a ring to another or off the table. Null where there is none to pick up. */
export function chipDrag(props: TouchProps, bets: Bets, target: Element, start: Sample): Drag | null {
  const { app, table, board } = props;
  const found = sourceAt(props, bets, target, start);
  if (!found) return null;
  const source = found;
  const chip = { chips: [source.value], width: carriedWidth() };
  const sprite = board.chips.get(source.key ?? '');
  let [hasMoved, isTap] = [false, true];

  function showSprite(isShown: boolean): void {
    if (sprite && !sprite.destroyed) sprite.visible = isShown;
    app.stage.motion.requestFrame();
  }

  /** Above the fingertip, so that its figure shows, and whole on the screen. */
  const carriedTo = ({ x, y }: Point): Point => ({
    x: clamp(x, chip.width / 2, innerWidth - chip.width / 2),
    y: clamp(y - chip.width * 0.35, chip.width / 2, innerHeight - chip.width * 0.6),
  });

  function editAt(point: Point): { edit: BetEdit; seat: number | null } | null {
    if (isTap) return null;
    const seat = nearestRing(props, point)?.seat;
    const isOff = isOffTable(props, point);
    // A ring beside the rail or the tray must not catch a chip that is on its way back there.
    const isOnRing = ringsOnFelt(props).some(({ box }) => contains(box, point));
    const to = isOff && !isOnRing ? null : seat;
    if (to === undefined || to === source.seat) return null;
    if (source.seat !== undefined) return { edit: { type: 'shift', from: source.seat, to }, seat: to };
    return to === null ? null : { edit: chipOnto(props, bets, source.value, to), seat: to };
  }

  function cancel(): Sight {
    if (!hasMoved) return {};
    showSprite(true);
    return { carried: { ...chip, x: source.x, y: source.y, state: 'returning' } };
  }

  return {
    follow(sample) {
      if (!hasMoved && distance(sample, start) <= SLOP) return {};
      if (!hasMoved) showSprite(false);
      hasMoved = true;
      isTap &&= distance(sample, start) <= TAP_SLOP;
      const drop = editAt(sample);
      const refusal = drop && bets.whyNot(drop.edit, table.presenter.view.peek());
      const title = drop?.seat === null ? msg('touch.takeBack') : undefined;
      return {
        carried: { ...chip, ...carriedTo(sample) },
        targets: ringsOnFelt(props)
          .filter(({ seat }) => !isTap && seat !== source.seat)
          .map(({ seat, circle }) => ({ ...circle, isMet: seat === drop?.seat && !refusal })),
        label:
          refusal || title
            ? { x: sample.x, y: carriedTo(sample).y - chip.width / 4, title, refusal }
            : undefined,
      };
    },
    release(sample) {
      const drop = editAt(sample);
      if (!drop) return cancel();
      const isRefused = bets.whyNot(drop.edit, table.presenter.view.peek()) !== null;
      table.editBets(drop.edit, carriedTo(sample));
      if (isRefused) return cancel();
      signalsShown(app.store).add('chips');
      // A sprite that is leaving stays hidden, or the chip would be seen to go twice.
      if (board.chips.get(source.key ?? '') === sprite) showSprite(true);
      return { carried: { ...chip, ...carriedTo(sample), state: 'placed' } };
    },
    cancel,
  };
}
