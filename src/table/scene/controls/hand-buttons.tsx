import { ZoomIn } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Box } from '../../../platform/stage/geometry.ts';
import { t } from '../../../text/translate.ts';
import './felt-targets.css';
import { placedAt } from './place.ts';

interface HandButtonsProps {
  closed: Box[];
  /** Open hands with no room for their bets. */
  bare: Box[];
  onOpen: () => void;
}

/** A tap on a hand that doesn't show everything lists every hand. Each pile has a glass on it, or else one hand does. */
export function HandButtons({ closed, bare, onOpen }: HandButtonsProps): VNode {
  return (
    <>
      {[...closed, ...bare].map((box, index) => (
        <button
          key={index}
          type="button"
          class="felt-target"
          style={placedAt(box)}
          aria-label={t('cards.open')}
          onClick={onOpen}
        >
          {index < Math.max(1, closed.length) && <ZoomIn aria-hidden />}
        </button>
      ))}
    </>
  );
}
