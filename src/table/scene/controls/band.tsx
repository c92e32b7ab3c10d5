import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { ShowsWords } from '../../../platform/ui/icon-button.tsx';
import { t } from '../../../text/translate.ts';
import type { Banner } from '../../activity.ts';
import type { Layout } from '../layout/places.ts';
import './band.css';
import { onStage, placedAt } from './place.ts';

/** The characters that fit across the narrowest band. */
const ONE_LINE = 48;

interface BandProps {
  banner: ReadonlySignal<Banner | null>;
  layout: ReadonlySignal<Layout>;
  /** Where it starts instead, to leave the figures on a card clear. */
  top?: number;
}

/** Words go between the dealer and the player, or beside the hand: places that no card takes. */
export function Band({ banner, layout, top }: BandProps): VNode {
  const { words, band: usual, aside } = layout.value;
  const band = words ?? usual;
  const canScroll = useContext(ShowsWords);
  const said = banner.value;
  const beside = said?.byHand ? aside : null;
  const [title, text] = [t(said?.title ?? []), t(said?.text ?? [])];
  // A taller place is for more lines, not for larger ones.
  const largest = band.height > usual.height && {
    '--largest': `max(var(--text-75), min(var(--text), ${onStage(usual.height / 5.4)}))`,
  };
  return (
    <div
      class={`band ${beside ? 'beside' : ''}`}
      style={{ ...placedAt(beside ?? { ...band, y: top ?? band.y }), ...largest }}
    >
      {said && title + text && (
        <p
          key={said.look + title}
          tabIndex={canScroll ? 0 : undefined}
          class={`message ${said.look} ${said.size ?? ''} ${title ? '' : 'untitled'} ${text.length > ONE_LINE ? 'wordy' : ''}`}
        >
          {title && <strong>{title}</strong>} {text && <span>{text}</span>}
        </p>
      )}
    </div>
  );
}
