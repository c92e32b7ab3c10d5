import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { moveList, type RoundRecord } from '../../record/format.ts';
import type { Progress } from '../../record/progress.ts';
import { replayRound } from '../../record/replay.ts';
import { formatNet, formatTime } from '../../ui/format.ts';
import { MiniCards } from '../../ui/mini-card.tsx';
import { commonText } from '../../ui/text/common.ts';
import { recordText, roundsText as text } from '../../ui/text/record.ts';
import { useDialog } from '../../ui/use-dialog.tsx';
import type { App } from '../app.ts';
import { LongList } from './long-list.tsx';
import { RoundDialog } from './round-dialog.tsx';

function RoundRow({ record, onOpen }: { record: RoundRecord; onOpen: () => void }): VNode {
  // Scrolling renders every row again, and nothing in one ever changes.
  return useMemo(() => {
    const { hands, dealer } = replayRound(record).round!;
    const moves = moveList(record.moves).map((move) => commonText.moves[move]);
    return (
      <button type="button" class="list-row round-row" onClick={onOpen}>
        <span class="row-name">
          <b>{recordText.round(record.number)}</b> <small>{formatTime(record.time)}</small>
        </span>{' '}
        <span class="row-cards">
          <small>{text.you}</small>
          <span class="row-hands">
            {hands.map((hand, index) => (
              <MiniCards key={index} cards={hand.cards} />
            ))}
          </span>
          <small>{text.dealer}</small>
          <MiniCards cards={dealer} />
        </span>{' '}
        <small class="row-moves">{moves.join(', ') || text.noMoves}</small>{' '}
        <span class={`row-result ${record.net > 0 ? 'gain' : record.net < 0 ? 'loss' : ''}`}>
          <small>
            {hands.length === 1 && record.net === hands[0]!.net
              ? commonText.outcomes[hands[0]!.outcome!]
              : text.result(record.net)}
          </small>{' '}
          <b>{formatNet(record.net)}</b>
        </span>
        <ChevronRight aria-hidden />
      </button>
    );
  }, [record]);
}

/** Coming back from a replay finds the list where it was left, unless more has been played since. */
const places = new WeakMap<Progress, { top: number }>();

function placeIn(progress: Progress): { top: number } {
  if (!places.has(progress)) places.set(progress, { top: 0 });
  return places.get(progress)!;
}

export function Rounds({ app, progress }: { app: App; progress: Progress }): VNode {
  const [dialog, open] = useDialog();
  const renderRow = (record: RoundRecord): VNode => (
    <RoundRow
      record={record}
      onOpen={() => open((onClosed) => <RoundDialog app={app} record={record} onClosed={onClosed} />)}
    />
  );
  return (
    <section class="card list-card wide">
      <LongList
        key={progress.save}
        label={text.list}
        place={placeIn(progress)}
        count={progress.save.roundsFinished}
        load={(from, to) => app.session.ledger.rounds(from, to)}
        renderRow={renderRow}
      />
      {dialog}
    </section>
  );
}
