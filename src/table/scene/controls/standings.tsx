import { Crown } from 'lucide-preact';
import type { VNode } from 'preact';
import { Portrait } from '../../../platform/ui/portrait.tsx';
import { msg } from '../../../text/message.ts';
import { shortFigureName } from '../../../text/names.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import type { Standing } from '../../activity.ts';
import type { Layout } from '../layout/places.ts';
import { onStage, placedAt } from './place.ts';
import './standings.css';

/** A plate narrower than this has a rival's name in a letter and a suit. */
const ROOM_FOR_NAME = 132;

interface StandingsProps {
  plates: Layout['plates'];
  standings: Standing[];
  inTurn: number | undefined;
  /** A short way to what How to play says of the rivals. */
  onAskAbout: () => void;
}

function nameOf({ figure }: Standing, width: number): string {
  if (!figure) return t('standing.you');
  return t(
    width < ROOM_FOR_NAME
      ? msg('company.initial', { rank: figure[0]!, suit: figure[1]! })
      : shortFigureName(figure),
  );
}

/** Every player's plate, and the button. A screen reader has the same in the table's description. */
export function Standings({ plates, standings, inTurn, onAskAbout }: StandingsProps): VNode {
  const seated = standings.flatMap((standing) => {
    const plate = plates.find(({ seat }) => seat === standing.seat);
    return plate ? [{ ...standing, ...plate }] : [];
  });
  const button = seated.find(({ hasButton }) => hasButton)?.box;
  const hasLeader = standings.some(({ place }) => place > 1);
  return (
    <div aria-hidden="true">
      {seated.map((each) => {
        const { player, figure, chips, place, isOut, bet, box, showsBet } = each;
        return (
          <div
            key={player}
            class={`plate companion standing ${player === inTurn ? 'in-turn' : ''} ${figure ? '' : 'own'} ${isOut ? 'out' : ''}`}
            style={{ ...placedAt(box), '--size': onStage(box.height - 4) }}
            onClick={figure ? onAskAbout : undefined}
          >
            <Portrait figure={figure} />
            <small>
              {t(isOut ? 'standing.plateOut' : 'standing.plate', {
                name: nameOf(each, box.width),
                place,
              })}
            </small>
            <b key={chips}>
              {formatNumber(chips)} {place === 1 && hasLeader && <Crown />}
            </b>
            {showsBet && bet && <i class="plate">{formatNumber(bet)}</i>}
          </div>
        );
      })}
      {button && (
        <span
          class="dealing-button"
          style={{ left: onStage(button.x), top: onStage(button.y), '--size': onStage(button.height) }}
        >
          <svg viewBox="0 0 10 10">
            <path d="M5 2.6L6.8 5L5 7.4L3.2 5z" />
          </svg>
        </span>
      )}
    </div>
  );
}
