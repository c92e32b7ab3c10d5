import type { VNode } from 'preact';
import type { TableView } from '../../../../core/engine/index.ts';
import type { Box } from '../../../../platform/stage/geometry.ts';
import { placedAt } from '../../../../table/scene/controls/place.ts';
import type { Frame } from '../../../../table/scene/layout/frame.ts';
import { msg } from '../../../../text/message.ts';
import { t } from '../../../../text/translate.ts';
import { Face } from '../../face.tsx';
import { isYou, nameOf, type Player } from '../../players.ts';
import { type DealersTotal, type Showdown, totalMade } from '../showdown.ts';
import { showdownTitle } from '../stake-words.ts';
import { useBodyClass } from './body-class.ts';
import './showdown-strip.css';

/** A cell narrower than so many letters has short words for the totals, or a rival's face for its name. */
const ROOM_FOR = { words: 5.4, name: 4.4 };

export function DimmedRoom(): VNode {
  useBodyClass('dimmed');
  return <div class="dimmed-room" />;
}

interface StripProps {
  showdown: Showdown;
  view: TableView;
  playerAt: (player: number) => Player;
  box: Box;
  frame: Frame;
}

/** Each total that the dealer can make, with its winner or with who goes out. The one that is made lights up. */
export function ShowdownStrip({ showdown, view, playerAt, box, frame }: StripProps): VNode {
  const { kind, totals } = showdown;
  const letters = box.width / totals.length / frame.text.least;
  const isWide = letters >= ROOM_FOR.words;
  const made = totalMade(view);
  const isRuledOut = (total: DealersTotal): boolean =>
    total !== made && (made !== null || (total === 'blackjack' && view.dealer.length > 1));
  const figure = (total: DealersTotal): string =>
    typeof total === 'number' ? String(total) : t(isWide ? `showdown.${total}` : `showdown.${total}Brief`);
  return (
    <div class="showdown-place" style={placedAt(box)} aria-hidden="true">
      <div class="plate showdown keeps-size">
        <p>{t(showdownTitle(showdown))}</p>
        <ol>
          {totals.map(({ total, players: all, tied }) => {
            // Beside a winner, the player must not seem to have lost when they tie for the other place.
            const players = tied.some((player) => isYou(playerAt(player))) ? [] : all;
            const isOwn = players.some((player) => isYou(playerAt(player)));
            const size = letters >= ROOM_FOR.name && players.length === 1 ? 'short' : 'initial';
            const named = (isOwn ? [view.player] : players).map(playerAt);
            const names = named.map((who) => nameOf(who, size));
            const showsFaces = size === 'initial' && named.some((who) => who.figure);
            return (
              <li
                key={total}
                data-colour={players.length === 1 ? playerAt(players[0]!).friend?.colour : undefined}
                class={`${isOwn ? `own-${kind}` : ''} ${total === made ? 'made' : isRuledOut(total) ? 'ruled-out' : ''}`}
              >
                <b>{figure(total)}</b>{' '}
                <span>
                  {showsFaces
                    ? named.map((who) => <Face key={who.player} who={who} />)
                    : t(names.length > 0 ? names : msg('showdown.tie'))}
                </span>
              </li>
            );
          })}
        </ol>
      </div>
    </div>
  );
}
