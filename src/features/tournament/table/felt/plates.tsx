import { Crown } from 'lucide-preact';
import type { VNode } from 'preact';
import type { TableView } from '../../../../core/engine/index.ts';
import type { Felt } from '../../../../model/felts.ts';
import { CardBack } from '../../../../platform/ui/card-back.tsx';
import { onStage, placedAt } from '../../../../table/scene/controls/place.ts';
import type { Layout } from '../../../../table/scene/layout/places.ts';
import { type Message, msg } from '../../../../text/message.ts';
import { formatNumber, t } from '../../../../text/translate.ts';
import { Face } from '../../face.tsx';
import { nameOf } from '../../players.ts';
import type { Standing } from '../standings.ts';
import './plates.css';

/** A plate narrower than so many of the smallest letters has a rival's name in a letter and a suit. */
const ROOM_FOR_NAME = { finalist: 8.6, other: 10.2 };
/** A finalist's face stands on its plate, and the two are then about as tall as wide. */
const UPRIGHT_SHARE = 0.7;

export interface PlatesProps {
  plates: Layout['plates'];
  standings: Standing[];
  view: TableView;
  felt: Felt;
  leastText: number;
  /** The friend who is setting a bet. */
  bettor?: number;
  /** A short way to what How to play says of the rivals. */
  onAskAbout: () => void;
}

function captionOf({ place, exit, isGoingOut, ...who }: Standing, isWide: boolean): Message {
  const values = { name: nameOf(who, isWide ? 'short' : 'initial'), place };
  // A friend has no face to be known by.
  if (isGoingOut && who.friend) return msg('standing.plate', values);
  if (isGoingOut) return msg(isWide ? 'standing.plateGoingOut' : 'standing.goingOut', values);
  return msg(exit ? 'standing.plateOut' : 'standing.plate', values);
}

/** Every player's plate. One who goes out is turned face down, and is gone by the next round. */
export function Plates({ plates, standings, view, felt, leastText, bettor, onAskAbout }: PlatesProps): VNode {
  const inTurn = view.spots[view.turn ?? -1]?.player ?? bettor;
  const hasLeader = standings.some(({ place }) => place > 1);
  return (
    <div aria-hidden="true">
      {standings.map((standing) => {
        const { player, seat, figure, chips, place, exit, isGoingOut, hasButton, bet } = standing;
        const { box, showsBet } = plates.find((plate) => plate.seat === seat) ?? {};
        if (!box) return null;
        const isFinalist = box.height > box.width * UPRIGHT_SHARE;
        const size = isFinalist ? box.width * 0.38 : box.height - 4;
        const isWide = box.width >= leastText * ROOM_FOR_NAME[isFinalist ? 'finalist' : 'other'];
        const looks = {
          'in-turn': player === inTurn,
          own: !figure,
          out: exit,
          'going-out': isGoingOut,
          finalist: isFinalist,
        };
        return (
          <div
            key={player}
            class={[
              'plate companion standing',
              ...Object.entries(looks).flatMap(([look, is]) => (is ? look : [])),
            ].join(' ')}
            data-colour={standing.friend?.colour}
            style={{ ...placedAt(box), '--size': onStage(size), '--height': onStage(box.height) }}
            onClick={figure ? onAskAbout : undefined}
          >
            <span class="face">
              <Face who={standing} />
              {exit && (
                <span class="face-down">
                  <CardBack felt={felt} />
                </span>
              )}
            </span>
            <small>{t(captionOf(standing, isWide))}</small>
            <b key={chips}>
              {formatNumber(chips)} {place === 1 && hasLeader && <Crown />}
            </b>
            {showsBet && bet && <i class="plate">{formatNumber(bet)}</i>}
            {hasButton && view.phase !== 'over' && <em class="plate">{t('standing.first')}</em>}
          </div>
        );
      })}
    </div>
  );
}
