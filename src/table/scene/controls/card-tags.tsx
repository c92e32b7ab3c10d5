import type { VNode } from 'preact';
import { tagOf } from '../../../core/strategy/count.ts';
import { chosenCount } from '../../../model/chosen-count.ts';
import { CARD_RATIO } from '../../../platform/stage/geometry.ts';
import { formatNumber } from '../../../text/translate.ts';
import type { TableController } from '../../controller.ts';
import type { CardPlace, Layout } from '../layout/places.ts';
import { USUAL_PRINT } from '../layout/print-size.ts';
import './card-tags.css';
import { onStage } from './place.ts';

/** On a narrower card, a tag has room for its sign alone. */
const ROOM_FOR_FIGURE = 62;

const isUnder = (card: CardPlace, other: CardPlace): boolean =>
  other.order > card.order && other.x === card.x && other.y === card.y;

/** Each face-up card's tag, on the strip that the next card leaves bare. The layout has a card only once it shows. */
export function CardTags({ table, layout }: { table: TableController; layout: Layout }): VNode | null {
  if (!table.activity.value.shows.tags) return null;
  const { cards } = layout;
  return (
    <div aria-hidden>
      {cards.map((card) => {
        const { key, face, x, y, width, rotation } = card;
        if (!face || face === 'cut' || cards.some((other) => isUnder(card, other))) return null;
        const tag = tagOf(chosenCount(), face);
        const [across, down] = rotation > 1 ? [CARD_RATIO, 1] : [1, CARD_RATIO];
        const figure = formatNumber(tag, 'signed');
        const style = {
          left: onStage(x + (width * (USUAL_PRINT.strip - across)) / 2),
          top: onStage(y + width * (down / 2 - 0.16)),
          fontSize: `max(var(--least-text), var(--text-growth) * ${onStage(width * 0.17)})`,
        };
        return (
          <b key={key + face} class="tag on-card" data-tag={Math.sign(tag)} style={style}>
            {width < ROOM_FOR_FIGURE ? figure[0] : figure}
          </b>
        );
      })}
    </div>
  );
}
