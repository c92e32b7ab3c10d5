import { ZoomIn } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { sum } from '../../../core/sum.ts';
import type { BetsShown } from '../../../model/bets.ts';
import type { Companion } from '../../../model/company.ts';
import { guard } from '../../../platform/ui/double-press.ts';
import { Portrait } from '../../../platform/ui/portrait.tsx';
import { msg } from '../../../text/message.ts';
import { figureName, shortFigureName } from '../../../text/names.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import type { Layout } from '../layout/places.ts';
import { onStage, placedAt } from './place.ts';
import './felt-targets.css';

/** A plate narrower than this shows only the face and the chips. */
const ROOM_FOR_NAME = 105;

interface PlatesProps {
  plates: Layout['plates'];
  company: Companion[];
  /** The player whose turn it is. */
  inTurn: number | undefined;
}

export function Plates({ plates, company, inTurn }: PlatesProps): VNode {
  return (
    <>
      {company.map(({ player, seat, figure, chips }) => {
        const box = plates.find((plate) => plate.seat === seat)?.box;
        return (
          box && (
            <div
              key={figure}
              class={`plate companion ${player === inTurn ? 'in-turn' : ''} ${box.width < ROOM_FOR_NAME ? 'nameless' : ''}`}
              style={{ ...placedAt(box), '--size': onStage(box.height - 4) }}
              role="img"
              aria-label={t('company.plate', { name: figureName(figure), chips })}
            >
              <Portrait figure={figure} />
              <small>{t(shortFigureName(figure))}</small>
              <b>{formatNumber(chips)}</b>
            </div>
          )
        );
      })}
    </>
  );
}

/** A tap on a hand that doesn't show everything lists every hand. Each pile has a glass on it, or else one hand does. */
export function HandButtons({ layout, onOpen }: { layout: Layout; onOpen: () => void }): VNode {
  const { closedHands, hiddenBets } = layout;
  return (
    <>
      {[...closedHands, ...hiddenBets].map((box, index) => (
        <button
          key={index}
          type="button"
          class="felt-target"
          style={placedAt(box)}
          aria-label={t('cards.open')}
          onClick={onOpen}
        >
          {index < Math.max(1, closedHands.length) && <ZoomIn aria-hidden />}
        </button>
      ))}
    </>
  );
}

interface RingsProps {
  targets: Layout['ringTargets'];
  bets: BetsShown;
  onTap: (seat: number) => void;
}

/** The rings are drawn on the felt. These take their taps. */
export function RingButtons({ targets, bets, onTap }: RingsProps): VNode {
  const open = targets.filter(({ seat }) => bets.rings.includes(seat)).sort((a, b) => a.seat - b.seat);
  const chosen = useRef<number | null>(null);
  // The second half of a double press on a ring must not take a chip from the bet that the first half made or chose.
  const tap = (seat: number): void => {
    const isSecondHalf = seat === chosen.current && guard.isDouble;
    chosen.current = seat === bets.selected && bets.piles.has(seat) ? null : seat;
    if (!isSecondHalf) onTap(seat);
  };
  return (
    <>
      {open.map(({ seat, box }) => {
        const values = {
          spot: msg('bet.spot', { seat: String(seat) }),
          bet: sum(bets.piles.get(seat) ?? []),
        };
        const label = t(
          values.bet === 0 ? 'bet.ringEmpty' : seat === bets.selected ? 'bet.ringSelected' : 'bet.ringOther',
          values,
        );
        return (
          <button
            key={seat}
            type="button"
            class="felt-target ring"
            style={placedAt(box)}
            aria-label={label}
            title={label}
            data-effect="bet"
            onClick={() => tap(seat)}
          />
        );
      })}
    </>
  );
}
