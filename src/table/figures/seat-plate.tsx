import type { ComponentChildren, VNode } from 'preact';
import type { Box } from '../../platform/stage/geometry.ts';
import { guard } from '../../platform/ui/double-press.ts';
import type { Message } from '../../text/message.ts';
import { t } from '../../text/translate.ts';
import { onStage, placedAt } from '../scene/controls/place.ts';
import type { Mood } from './mood.ts';
import type { PlateParts } from './plate-parts.ts';
import './seat-plate.css';

interface SeatPlateProps {
  parts: PlateParts;
  /** The classes that apply. */
  looks: Record<string, unknown>;
  /** Without one, a screen reader passes it by. */
  label?: string;
  /** A friend's. */
  colour?: string;
  face: ComponentChildren;
  mood: Mood;
  /** Its two lines, and any tags. */
  children: ComponentChildren;
}

/** A player's face, beside or above their name and chips. */
export function SeatPlate({ parts, looks, label, colour, face, mood, children }: SeatPlateProps): VNode {
  const classes = Object.entries({
    companion: true,
    finalist: parts.isStacked,
    'large-type': parts.isLarge,
    ...looks,
  });
  return (
    <div
      class={classes.flatMap(([name, applies]) => (applies ? name : [])).join(' ')}
      data-colour={colour}
      style={{
        ...placedAt(parts.box),
        '--size': onStage(parts.face),
        '--words': onStage(parts.words),
        '--letter': onStage(parts.letter),
      }}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <span class="plate words">{children}</span>
      <span class="face" data-mood={mood}>
        {face}
      </span>
    </div>
  );
}

/** Lies over a computer player's plate. Whoever taps on and on to hurry the cards does not mean it. */
export const PlateButton = ({
  box,
  name,
  onOpen,
}: {
  box: Box;
  name: Message;
  onOpen: () => void;
}): VNode => (
  <button
    type="button"
    class="plate-button"
    style={placedAt(box)}
    aria-label={t('company.about', { name })}
    aria-haspopup="dialog"
    onClick={({ detail }) => (detail > 0 && guard.isDouble) || onOpen()}
  />
);
