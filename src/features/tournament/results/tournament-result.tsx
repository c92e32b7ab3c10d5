import { Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { ownSpots } from '../../../core/engine/index.ts';
import { roomNumber, ROOMS } from '../../../core/tournament/rooms.ts';
import { linkFrom } from '../../../model/links/address.ts';
import { challengeCode } from '../../../model/links/challenge.ts';
import { CopyBox } from '../../../platform/ui/copy-box.tsx';
import { Dialog } from '../../../platform/ui/dialog.tsx';
import { type ChartPoint, LineChart, ticksAround } from '../../../platform/ui/line-chart.tsx';
import { Portrait } from '../../../platform/ui/portrait.tsx';
import { Stars } from '../../../platform/ui/stars.tsx';
import { useDialog } from '../../../platform/ui/use-dialog.tsx';
import type { PanelProps } from '../../../table/feature.ts';
import { FeltCard } from '../../../table/scene/controls/felt-card.tsx';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { figureName } from '../../../text/names.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import { challengeEnding, challengeOf } from '../challenge/friend.ts';
import { roomTitle } from '../rooms/room-facts.ts';
import type { TournamentRecord } from '../schema.ts';
import { endingTitle } from '../table/banner.ts';
import { chipsByRound, figuresIn, largestSwing, mistakesIn, ownPlace } from '../table/record.ts';
import './results.css';

// How a tournament went, for its card on the felt and its page in the record.

interface Props {
  record: TournamentRecord;
}

function playerName(record: TournamentRecord, player: number): string {
  const figure = figuresIn(record)[player];
  return t(figure ? figureName(figure) : msg('standing.you'));
}

export const resultTitle = (record: TournamentRecord): Message =>
  record.gaveUp ? msg('tournament.gaveUp') : endingTitle(ownPlace(record));

/** How it compares with the friend's, or what the next star takes. */
export function resultDetail(record: TournamentRecord): Message {
  const { toBeat, stars, rounds } = record;
  if (toBeat) return challengeEnding(record, toBeat);
  const ids = ['finish.noStar', 'finish.oneStar', 'finish.twoStars', 'finish.threeStars'] as const;
  return msg(ids[stars]!, {
    room: roomTitle(record.room),
    mistakes: mistakesIn(rounds),
  });
}

/** Where a player who lost stood before the last round, beside what they then bet. */
function lastChance(record: TournamentRecord): Message | null {
  const last = record.rounds.at(-1)!;
  const gap = Math.max(...last.others) - last.chips;
  return ownPlace(record) > 1 && !record.gaveUp && gap > 0
    ? msg('finish.lastChance', { gap, bet: ownSpots(last)[0]!.bet })
    : null;
}

function Places({ record }: Props): VNode {
  const chips = chipsByRound(record).at(-1)!;
  const players = [...chips.keys()].sort((a, b) => record.places[a]! - record.places[b]!);
  return (
    <ol class="places keeps-size" aria-label={t('finish.places')}>
      {players.map((player) => (
        <li key={player} class={`player-${player}`}>
          <b>{t('tournament.place', { place: record.places[player]! })}</b>{' '}
          <Portrait figure={figuresIn(record)[player]!} />
          <span>{playerName(record, player)}</span> <i /> <strong>{formatNumber(chips[player]!)}</strong>
        </li>
      ))}
    </ol>
  );
}

function ChipsChart({ record }: Props): VNode {
  const table = chipsByRound(record);
  const [own, ...others] = table[0]!.map((_, player) =>
    table.map((chips, round): ChartPoint => ({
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

/** With `onOpen`, each round's number is a button. */
export function ChipsTable({ record, onOpen }: Props & { onOpen?: (index: number) => void }): VNode {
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
              {onOpen ? (
                <button
                  type="button"
                  class="button"
                  aria-label={t('table.round', { round: index + 1 })}
                  onClick={() => onOpen(index)}
                >
                  {formatNumber(index + 1)}
                </button>
              ) : (
                formatNumber(index + 1)
              )}
            </th>
            {purses.map((chips, player) => {
              const spot = record.rounds[index]!.spots.find((each) => each.player === player);
              return (
                <td key={player}>
                  {formatNumber(chips)} {spot && <small>{t('label.nextBet', { bet: spot.bet })}</small>}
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

/** Two columns' worth: the places with the way to share them, and the chart with the bet that mattered most. */
export function TournamentResult({ record }: Props): VNode {
  const [dialog, open] = useDialog();
  const swing = largestSwing(record);
  const values = { net: Math.abs(swing.net), bet: ownSpots(swing)[0]!.bet, round: swing.number };
  return (
    <>
      <div class="result-column">
        <Places record={record} />
        <button
          type="button"
          class="button"
          onClick={() => open((onClosed) => <ShareDialog record={record} onClosed={onClosed} />)}
        >
          <Share2 aria-hidden />
          {t('challenge.share')}
        </button>
        {dialog}
      </div>
      <div class="result-column">
        <ChipsChart record={record} />
        <p>
          {t(
            sentences(
              swing.net !== 0 && msg(swing.net > 0 ? 'finish.bestBet' : 'finish.worstBet', values),
              lastChance(record),
            ),
          )}
        </p>
      </div>
    </>
  );
}

function whatItOpens(room: number): Message {
  const next = ROOMS[room + 1];
  return next
    ? msg('finish.nextOpen', { room: roomTitle(next.name) })
    : msg('finish.allWon', { rooms: ROOMS.length });
}

export function TournamentEnd({ panel: { record } }: PanelProps<{ record: TournamentRecord }>): VNode {
  const { stars } = record;
  const room = roomNumber(record.room);
  return (
    <FeltCard
      title={t(resultTitle(record))}
      detail={t(stars > 0 ? whatItOpens(room) : resultDetail(record))}
      badge={stars > 0 && <Stars stars={stars} />}
      isGold={ownPlace(record) === 1}
      isWide
      coversCards
    >
      {stars > 0 && (
        <p class="across">{t(sentences(resultDetail(record), room > 0 && msg('finish.feltWon')))}</p>
      )}
      <TournamentResult record={record} />
      <div class="visually-hidden">
        <ChipsTable record={record} />
      </div>
    </FeltCard>
  );
}
