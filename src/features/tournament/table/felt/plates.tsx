import { Crown, LogOut } from 'lucide-preact';
import { Fragment, type VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Card, withOwn } from '../../../../core/engine/index.ts';
import type { Felt } from '../../../../model/felts.ts';
import { CardBack } from '../../../../platform/ui/card-back.tsx';
import type { FeltProps, Shown } from '../../../../table/activity.ts';
import { type Mood, moodOf } from '../../../../table/figures/mood.ts';
import { type PlateParts, plateParts } from '../../../../table/figures/plate-parts.ts';
import { PlateButton, SeatPlate } from '../../../../table/figures/seat-plate.tsx';
import type { Frame } from '../../../../table/scene/layout/frame.ts';
import type { Layout } from '../../../../table/scene/layout/places.ts';
import { msg } from '../../../../text/message.ts';
import { formatNumber, t } from '../../../../text/translate.ts';
import { Face } from '../../face.tsx';
import { nameOf } from '../../players.ts';
import type { Standing } from '../standings.ts';
import './plates.css';

/** In letters: the width for a name and a place on one line, and the widths of a figure, a place and a crown. */
const ROOM = { nameAndPlace: 8.2, figure: 0.6, place: 2.2, crown: 1.3 };

interface PlateProps {
  standing: Standing;
  parts: PlateParts;
  shown: Shown;
  chips: FeltProps['chips'];
  felt: Felt;
  isInTurn: boolean;
  isLeading: boolean;
  showsBet: boolean;
}

/** While the open bets are being put down, a face waits, or it would tell of a bet before the chips do. */
function useMood({ player, bet }: Standing, { view, moving }: Shown): Mood {
  const mood = useRef<Mood>('calm');
  if (!moving || view.phase !== 'empty') mood.current = moodOf(view, player, bet ?? 0);
  return mood.current;
}

/** A purse waits until the result has been told, and the viewer's then counts up as the winnings reach it. */
function Purse({
  standing: { player, chips },
  shown,
  chips: counted,
}: Pick<PlateProps, 'standing' | 'shown' | 'chips'>): VNode {
  const { view, moving, underWay } = shown;
  const net = moving && view.phase === 'over' ? withOwn({ ...view, player }).net : 0;
  const isCounting = net > 0 && player === view.player;
  const figure = isCounting
    ? Math.max(chips - net, counted.value)
    : underWay === 'roundEnded'
      ? chips - net
      : chips;
  return <b key={figure === chips ? chips : chips - net}>{formatNumber(figure)}</b>;
}

/** The name always has the first line. The place goes beside it, or else beside the chips, as far as there is room. */
function Plate({
  standing,
  parts,
  shown,
  chips: counted,
  felt,
  isInTurn,
  isLeading,
  showsBet,
}: PlateProps): VNode {
  const { figure, chips, place, exit, isGoingOut, hasButton, bet } = standing;
  const [{ view }, { letters }] = [shown, parts];
  const isWide = letters >= ROOM.nameAndPlace;
  const [purse, rank] = [
    formatNumber(chips),
    t(exit ? msg('standing.out') : msg('tournament.place', { place })),
  ];
  const spare = letters - purse.length * ROOM.figure;
  const saysGoingOut = isWide || parts.isLarge;
  return (
    <SeatPlate
      parts={parts}
      looks={{
        standing: true,
        'in-turn': isInTurn,
        own: !figure,
        out: exit,
        'going-out': isGoingOut,
        wide: isWide,
      }}
      colour={standing.friend?.colour}
      mood={useMood(standing, shown)}
      face={
        <>
          <Face who={standing} />
          {exit && (
            <span class="face-down">
              <CardBack felt={felt} />
            </span>
          )}
          {hasButton && view.phase !== 'over' && <em class="plate">{t('standing.first')}</em>}
        </>
      }
    >
      <small>
        <bdi>{t(nameOf(standing))}</bdi>
        {isWide && !isGoingOut && ` · ${rank}`}
        {isGoingOut && !saysGoingOut && <LogOut />}
      </small>
      <span class="purse">
        <Purse standing={standing} shown={shown} chips={counted} />{' '}
        {isGoingOut
          ? saysGoingOut && <bdi>{t('standing.goingOut')}</bdi>
          : isLeading
            ? spare >= ROOM.crown && <Crown class="leader" />
            : !isWide && spare >= ROOM.place && <bdi>{rank}</bdi>}
      </span>
      {showsBet && bet && <i class="plate">{formatNumber(bet)}</i>}
    </SeatPlate>
  );
}

export interface PlatesProps {
  plates: Layout['plates'];
  standings: Standing[];
  /** How many places win. */
  winners: number;
  shown: Shown;
  chips: FeltProps['chips'];
  felt: Felt;
  frame: Frame;
  /** The friend who is setting a bet. */
  bettor?: number;
  onAskAbout?: (figure: Card) => void;
}

/** Every player's plate. One who goes out is turned face down, and is gone by the next round. */
export function Plates({
  plates,
  standings,
  winners,
  frame,
  bettor,
  onAskAbout,
  ...shared
}: PlatesProps): VNode {
  const { spots, turn } = shared.shown.view;
  const inTurn = spots[turn ?? -1]?.player ?? bettor;
  return (
    <div>
      {standings.map((standing) => {
        const { player, seat, figure, place } = standing;
        const { box, showsBet = false } = plates.find((plate) => plate.seat === seat) ?? {};
        if (!box) return null;
        return (
          <Fragment key={player}>
            <Plate
              {...shared}
              standing={standing}
              parts={plateParts(box, frame)}
              isInTurn={player === inTurn}
              isLeading={place <= winners && standings.some((other) => other.place > place)}
              showsBet={showsBet}
            />
            {figure && onAskAbout && (
              <PlateButton box={box} name={nameOf(standing)} onOpen={() => onAskAbout(figure)} />
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
