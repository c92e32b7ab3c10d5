import { ShieldCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { TEXT_FONT, textWidth } from '../../../platform/stage/paint.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import type { ViewProps } from '../../feature.ts';
import type { Frame } from '../layout/frame.ts';
import type { Layout } from '../layout/places.ts';
import { shoeTarget } from '../layout/shoe-target.ts';
import { onStage, placedAt } from './place.ts';
import './shoe-button.css';

/** Its width, in letters. Large print has a word in its place. */
const ICON = 1.6;

interface ShoeProps extends ViewProps {
  frame: Frame;
  layout: Layout;
  isWaiting: boolean;
}

/** The way to the shoe's fingerprint. It lies on the shoe, or under the menu while that is covered. */
export function ShoeButton({ app, table, frame, layout, isWaiting }: ShoeProps): VNode {
  const { number } = table.presenter.shoe.value;
  const [title, fair] = [t('shoe.title', { number }), t('shoe.fair')];
  const { isLarge } = frame.print;
  const words = isLarge ? title : formatNumber(number);
  const letters = textWidth(words, `600 100px ${TEXT_FONT}`) / 100 + (isLarge ? 0 : ICON);
  const place = table.panel.value ? null : shoeTarget(frame, layout, letters);
  // While a tap on the felt would hurry the table on, so does one on the shoe.
  const isFelt = isWaiting || table.controls.value.type === 'pause';
  return (
    <button
      type="button"
      class={`shoe-button ${place ? 'on-shoe' : 'in-corner'} ${isFelt ? 'as-felt' : ''}`}
      style={
        place
          ? {
              ...placedAt(place.box),
              paddingLeft: onStage(place.seal.x - place.box.x),
              '--seal': onStage(place.seal.width),
            }
          : undefined
      }
      aria-label={`${title} ${fair}`}
      title={fair}
      aria-disabled={isWaiting}
      onClick={() => app.navigation.openDialog('shoe')}
    >
      <span class="way-on">
        {!isLarge && <ShieldCheck aria-hidden />} {words}
      </span>
    </button>
  );
}
