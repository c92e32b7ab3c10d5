import { Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { linkFrom } from '../../../model/links/address.ts';
import { challengeCode } from '../../../model/links/challenge.ts';
import { CopyBox } from '../../../platform/ui/copy-box.tsx';
import { Dialog } from '../../../platform/ui/dialog.tsx';
import { type ChartPoint, LineChart, ticksAround } from '../../../platform/ui/line-chart.tsx';
import { Portrait } from '../../../platform/ui/portrait.tsx';
import { useDialog } from '../../../platform/ui/use-dialog.tsx';
import { msg } from '../../../text/message.ts';
import { figureName } from '../../../text/names.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import { challengeOf } from '../challenge/friend.ts';
import type { TournamentRecord } from '../schema.ts';
import { chipsByRound, figuresIn } from '../table/record.ts';
import { exitsIn } from './outcome.ts';
import './results.css';

// How a tournament went, for its card on the felt and its page in the record.

interface Props {
  record: TournamentRecord;
}

export function playerName(record: TournamentRecord, player: number): string {
  const figure = figuresIn(record)[player];
  return t(figure ? figureName(figure) : msg('standing.you'));
}

/** With `hasKey`, each has a sample of its line in the chart of chips. */
export function Places({ record, hasKey }: Props & { hasKey?: boolean }): VNode {
  const [chips, exits] = [chipsByRound(record).at(-1)!, exitsIn(record)];
  const players = [...chips.keys()].sort((a, b) => record.places[a]! - record.places[b]!);
  return (
    <ol class="places keeps-size" aria-label={t('finish.places')}>
      {players.map((player) => {
        const exit = exits[player];
        const isOut = exit?.how === 'cut' || exit?.how === 'broke';
        return (
          <li key={player} class={`player-${player} ${isOut ? 'out' : ''}`}>
            <b>{t('tournament.place', { place: record.places[player]! })}</b>{' '}
            <Portrait figure={figuresIn(record)[player]!} />
            <span>
              {playerName(record, player)}{' '}
              {isOut && <small>{t('finish.outIn', { round: exit.round })}</small>}
            </span>{' '}
            {hasKey && <i />} <strong>{formatNumber(chips[player]!)}</strong>
          </li>
        );
      })}
    </ol>
  );
}

/** A line ends where its player went out. */
export function ChipsChart({ record }: Props): VNode {
  const [table, exits] = [chipsByRound(record), exitsIn(record)];
  const [own, ...others] = table[0]!.map((_, player) =>
    table.slice(0, 1 + (exits[player]?.round ?? table.length)).map((chips, round): ChartPoint => ({
      at: round / record.rounds.length,
      value: chips[player]!,
      low: chips[player]!,
      high: chips[player]!,
    })),
  );
  return (
    <LineChart
      points={own!}
      others={others}
      ticks={ticksAround(Math.min(...table.flat()), Math.max(...table.flat()))}
      format={formatNumber}
      ends={[t('lineChart.start'), t('table.round', { round: record.rounds.length })]}
      label={t('finish.chart')}
    />
  );
}

/** Each round's number is a button. */
export function ChipsTable({ record, onOpen }: Props & { onOpen: (index: number) => void }): VNode {
  const [start, ...table] = chipsByRound(record);
  return (
    <table class="chips-table" aria-label={t('finish.chart')}>
      <thead>
        <tr>
          <th scope="col">{t('finish.roundColumn')}</th>
          {start!.map((_, player) => (
            <th key={player} scope="col">
              <Portrait figure={figuresIn(record)[player]!} />
              <span class="visually-hidden">{playerName(record, player)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.map((purses, index) => (
          <tr key={index}>
            <th scope="row">
              <button
                type="button"
                class="button"
                aria-label={t('table.round', { round: index + 1 })}
                onClick={() => onOpen(index)}
              >
                {formatNumber(index + 1)}
              </button>
            </th>
            {purses.map((chips, player) => {
              const spot = record.rounds[index]!.spots.find((each) => each.player === player);
              return (
                <td key={player}>
                  {spot && (
                    <>
                      {formatNumber(chips)} <small>{t('label.nextBet', { bet: spot.bet })}</small>
                    </>
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ShareDialog({ record, onClosed }: Props & { onClosed: () => void }): VNode {
  const link = linkFrom(location.href, `?challenge=${challengeCode(challengeOf(record))}`);
  return (
    <Dialog title={t('challenge.share')} onClosed={onClosed}>
      <p>{t('challenge.shareDetail')}</p>
      {link.startsWith('?') && <p class="aside">{t('challenge.linkEnding')}</p>}
      <CopyBox label={t('challenge.link')} copyLabel={t('challenge.copy')} text={link} rows={3} />
    </Dialog>
  );
}

export function ShareButton({ record }: Props): VNode {
  const [dialog, open] = useDialog();
  return (
    <>
      <button
        type="button"
        class="button"
        onClick={() => open((onClosed) => <ShareDialog record={record} onClosed={onClosed} />)}
      >
        <Share2 aria-hidden />
        {t('challenge.share')}
      </button>
      {dialog}
    </>
  );
}
