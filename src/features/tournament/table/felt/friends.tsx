import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { handValue, isTwoCard21, type TableView } from '../../../../core/engine/index.ts';
import type { Box } from '../../../../platform/stage/geometry.ts';
import { winSize } from '../../../../table/banners.ts';
import { placedAt } from '../../../../table/scene/controls/place.ts';
import type { Frame } from '../../../../table/scene/layout/frame.ts';
import { type Message, msg } from '../../../../text/message.ts';
import { formatNumber, t } from '../../../../text/translate.ts';
import { Face } from '../../face.tsx';
import type { Colour } from '../../own/friend.ts';
import { nameOf } from '../../players.ts';
import { resultsOf, type RoomSeats } from '../standings.ts';
import './friends.css';

/** A cell narrower than so many letters has no room for a face, or for more than the start of a name. */
const ROOM_FOR = { face: 9, name: 5.5 };

/** The banner and the dock take it from the body. */
export function TurnColour({ colour }: { colour: Colour }): null {
  useLayoutEffect(() => {
    document.body.dataset.colour = colour;
    return () => document.body.removeAttribute('data-colour');
  }, [colour]);
  return null;
}

function dealersLine({ dealer }: TableView): Message {
  const { total } = handValue(dealer);
  if (isTwoCard21(dealer)) return msg('result.dealerHasBlackjack');
  return msg(total > 21 ? 'why.dealerBusts' : 'why.dealerHas', { dealer: total });
}

interface ResultsProps {
  view: TableView;
  seats: RoomSeats;
  box: Box;
  frame: Frame;
}

/** What each person won or lost in the round, under the dealer's total or whoever it put out. */
export function RoundResults({ view, seats, box, frame }: ResultsProps): VNode {
  const results = resultsOf(view, seats);
  const letters = box.width / results.length / frame.text.least;
  const out = seats.standings.filter(({ exit }) => exit && exit.how !== 'beaten');
  const names = out.map((who) => nameOf(who));
  return (
    <div class="showdown-place" style={placedAt(box)} aria-hidden="true">
      <div class="plate round-results keeps-size">
        <p class={out.length > 0 ? 'exits' : undefined}>
          {out.length > 0 ? t('turn.out', { names }) : t(dealersLine(view))}
        </p>
        <ol>
          {results.map(({ who, own, own: { net } }) => (
            <li
              key={who.player}
              data-colour={who.friend?.colour}
              class={net > 0 ? `won ${winSize(own, who.ending)}` : net < 0 ? 'lost' : undefined}
            >
              {letters >= ROOM_FOR.face && <Face who={who} />}
              <span>{t(nameOf(who, letters >= ROOM_FOR.name ? 'full' : 'initial'))}</span>
              <b>{formatNumber(net, 'signed')}</b>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
