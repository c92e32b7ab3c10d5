import { isPair, whyNot } from '../../core/engine/index.ts';
import {
  boxAround,
  contains,
  distance,
  enclose,
  type Point,
  scaled,
  widened,
} from '../../platform/stage/geometry.ts';
import { controlAt } from '../../platform/ui/double-press.ts';
import { msg } from '../../text/message.ts';
import { moveName } from '../../text/names.ts';
import type { Drag, Sight } from './drag.ts';
import { type HandOnFelt, handOnFelt, mayScroll, PURSE, type TouchProps, zoomOf } from './felt.ts';
import { pulledCard } from './pulled-card.ts';
import { signalsShown } from './shown.ts';
import { besideBy, type Grip, heldIn, read, type Sample, SLOP, type Stroke } from './signals.ts';

/** These are not felt. In large print, a drag on the words scrolls them. */
const OFF_THE_FELT = '.dock, .hud, .message, .felt-card, .odds';
/** In a card's widths: the felt around a hand that counts as the hand, where a pair too can be waved over. */
const AROUND_HAND = 0.45;
const SMALLEST_GRIP = 44;
/** Across a sweep's arrow. */
const TRAIL = 28;

function gripAt({ hand, cards, box, stack }: HandOnFelt, target: Element, point: Point): Grip | null {
  const onStack = stack && ({ on: 'stack', bet: stack.foot, width: stack.width } as const);
  if (target.closest(PURSE) && !controlAt(target)) return onStack && { ...onStack, from: point };
  if (target.closest(OFF_THE_FELT) || controlAt(target)?.matches(':not(.felt-target)')) return null;
  const card = cards.findLastIndex((each) => contains(each.box, point));
  if (card >= 0 && isPair(hand.cards)) return { on: 'pair', outward: card === 0 ? -1 : 1 };
  if (
    card < 0 &&
    onStack &&
    contains(widened(stack.box, Math.max(6, (SMALLEST_GRIP - stack.width) / 2)), point)
  )
    return { ...onStack, from: stack.foot };
  return { on: contains(widened(box, cards[0]!.box.width * AROUND_HAND), point) ? 'hand' : 'felt' };
}

/** The side of the bet that has no cards of its own. */
export const freeSide = ({ box, stack }: HandOnFelt): 1 | -1 =>
  stack!.foot.x < box.x && stack!.foot.y < box.y + box.height ? -1 : 1;

/** A hand signal for the hand in play. Null where none can begin. */
export function signalDrag(props: TouchProps, target: Element, start: Sample, isMouse: boolean): Drag | null {
  const { app, table } = props;
  const felt = handOnFelt(props);
  const found = felt && gripAt(felt, target, start);
  if (!found) return null;
  const samples: Sample[] = [];
  const stroke: Stroke = {
    grip: found,
    samples,
    isMouse,
    mayScroll: mayScroll(),
    cardWidth: felt.cards[0]!.box.width,
    screen: { width: innerWidth, height: innerHeight },
  };
  const card = found.on === 'pair' && pulledCard(props, felt.cards[found.outward < 0 ? 0 : 1]!.place.key);
  const needsHold = stroke.mayScroll && !isMouse;
  const totals = props.layout.peek().labels.map(({ box }) => scaled(box, zoomOf(props)));
  let grip: Grip = { on: 'hand' };
  let isTaken = false;

  const stackAt = (at: Point, state?: 'returning' | 'placed'): Sight['carried'] => ({
    ...at,
    chips: felt.stack!.chips,
    width: felt.stack!.width,
    state,
  });

  function beside({ from, bet, width }: Extract<Grip, { on: 'stack' }>, { x }: Point): Point {
    const across = from.x + x - start.x - bet.x;
    return {
      x: bet.x + (Math.abs(across) > SLOP ? Math.sign(across) : freeSide(felt!)) * besideBy(width),
      y: bet.y,
    };
  }

  function cancel(): Sight {
    if (!isTaken) return {};
    if (card && grip.on === 'pair') card.letGo();
    return grip.on === 'stack' ? { carried: stackAt(grip.from, 'returning') } : {};
  }

  return {
    get isHeld() {
      return needsHold && isTaken;
    },
    follow(sample) {
      samples.push(sample);
      const { state, signal } = read(stroke);
      if (state === 'void') return null;
      const held = heldIn(stroke);
      // On a busy page, a move can be heard of only after the pointer seemed to have lain still.
      if (held.on !== grip.on) cancel();
      grip = held;
      // A tap shows nothing, but a pointer that has been held is told that it may go.
      isTaken ||=
        state === 'live' &&
        (needsHold || grip.on === 'pair' || grip.on === 'stack' || distance(sample, start) > SLOP);
      if (!isTaken) return {};
      const [x, y, isMet] = [sample.x - start.x, sample.y - start.y, signal !== null];
      const reason = signal && whyNot(table.presenter.game.peek(), signal);
      const label = signal
        ? { ...sample, avoids: totals, title: moveName(signal), refusal: reason && msg(`refusal.${reason}`) }
        : undefined;
      if (grip.on === 'stack') {
        const targets = [{ ...beside(grip, sample), width: grip.width * 1.2, isMet: isMet && !reason }];
        return { label, targets, carried: stackAt({ x: grip.from.x + x, y: grip.from.y + y }) };
      }
      const isApart = grip.on === 'pair' && x * grip.outward > Math.abs(y);
      // A sweep across a pair only nudges the card.
      const share = (isApart ? 1 : SLOP / Math.max(SLOP, Math.hypot(x, y))) / zoomOf(props);
      if (card && grip.on === 'pair')
        card.pull(x * share, y * share, isApart && Math.abs(x) > stroke.cardWidth / 2);
      if (isApart) return { label: label && { ...label, y: felt.box.y + y + stroke.cardWidth * 0.2 } };
      const line = enclose(boxAround(start, TRAIL), boxAround(sample, TRAIL));
      return {
        label: label && { ...label, avoids: [...totals, line] },
        trail: { from: start, to: sample, isMet: isMet && !reason },
      };
    },
    release(sample) {
      samples.push(sample);
      const { signal } = read(stroke);
      if (!signal) return cancel();
      const isLegal = whyNot(table.presenter.game.peek(), signal) === null;
      if (isLegal) signalsShown(app.store).add(signal);
      table.move(signal);
      return isLegal && grip.on === 'stack' ? { carried: stackAt(beside(grip, sample), 'placed') } : cancel();
    },
    cancel,
  };
}
