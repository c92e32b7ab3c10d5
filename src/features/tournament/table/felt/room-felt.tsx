import type { VNode } from 'preact';
import type { FeltProps } from '../../../../table/activity.ts';
import { rivalIn } from '../../rivals/rival.ts';
import type { StoredSetup } from '../../schema.ts';
import type { Outlook } from '../outlook.ts';
import type { Showdown } from '../showdown.ts';
import type { RoomSeats, Standing } from '../standings.ts';
import { RoundResults, TurnColour } from './friends.tsx';
import { outlookPlaceIn } from './open-bets.ts';
import { OutlookGrid } from './outlook-grid.tsx';
import { Plates, type PlatesProps } from './plates.tsx';
import { DimmedRoom, ShowdownStrip } from './showdown-strip.tsx';
import { SplitBrackets } from './split-brackets.tsx';

/** What hangs on the bet being set, or on the dealer's cards. */
export interface Decision {
  outlook?: Outlook | null;
  showdown?: Showdown | null;
  /** Among friends: whose turn it is, and whether the round's results are on show. */
  turn?: Standing | null;
  showsResults?: boolean;
}

type RoomFeltProps = FeltProps &
  Decision &
  Pick<PlatesProps, 'felt'> & { seats: RoomSeats; setup: StoredSetup };

/** All that a tournament lays over the felt. A screen reader has the same in the table's description and banners. */
export function RoomFelt({
  seats,
  shown,
  chips,
  layout,
  frame,
  felt,
  setup,
  outlook,
  showdown,
  turn,
  showsResults,
  onAskAbout,
}: RoomFeltProps): VNode {
  const [{ standings }, { view }] = [seats, shown];
  const playerAt = (player: number): Standing => standings.find((each) => each.player === player)!;
  return (
    <>
      {showdown && <DimmedRoom />}
      {turn && <TurnColour colour={turn.friend!.colour} />}
      {showsResults && <RoundResults view={view} seats={seats} box={layout.band} frame={frame} />}
      <SplitBrackets view={view} layout={layout} />
      <Plates
        standings={standings}
        winners={seats.stake.winners}
        plates={layout.plates}
        shown={shown}
        chips={chips}
        felt={felt}
        bettor={turn?.player}
        frame={frame}
        onAskAbout={onAskAbout && ((figure) => onAskAbout('rival', rivalIn(setup, figure)))}
      />
      {outlook && (
        <OutlookGrid
          outlook={outlook}
          bettor={playerAt(view.player)}
          playerAt={playerAt}
          place={outlookPlaceIn(frame, layout.band, seats.isFirstRound)}
        />
      )}
      {showdown && (
        <ShowdownStrip showdown={showdown} view={view} playerAt={playerAt} box={layout.band} frame={frame} />
      )}
    </>
  );
}
