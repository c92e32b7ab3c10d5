import { Share2, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { linkFrom } from '../../../model/links/address.ts';
import { challengeCode } from '../../../model/links/challenge.ts';
import { CopyBox } from '../../../platform/ui/copy-box.tsx';
import { Dialog } from '../../../platform/ui/dialog.tsx';
import { type ChartPoint, LineChart, ticksAround } from '../../../platform/ui/line-chart.tsx';
import { useDialog } from '../../../platform/ui/use-dialog.tsx';
import type { Navigation } from '../../../table/navigation.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import { canBeChallenge, challengeOf } from '../challenge/friend.ts';
import { Face } from '../face.tsx';
import { isYou, nameOf, playersOf } from '../players.ts';
import { RivalButton } from '../rivals/rival-button.tsx';
import { rivalIn } from '../rivals/rival.ts';
import type { TournamentRecord } from '../schema.ts';
import { chipsByRound, hasWon } from '../table/record.ts';
import { exitsIn } from './outcome.ts';
import './results.css';

// How a tournament went, for its card on the felt and its page in the record.

interface Props {
  record: TournamentRecord;
}

/** With `hasKey`, each has a sample of its line in the chart of chips. */
export function Places({
  record,
  navigation,
  hasKey,
}: Props & { navigation: Navigation; hasKey?: boolean }): VNode {
  const [chips, exits] = [chipsByRound(record).at(-1)!, exitsIn(record)];
  const players = playersOf(record).sort((a, b) => record.places[a.player]! - record.places[b.player]!);
  const hasSeveralWinners = (record.format.winners ?? 1) > 1;
  return (
    <ol class="places keeps-size" aria-label={t('finish.places')}>
      {players.map((who) => {
        const { player, figure, friend } = who;
        const exit = exits[player];
        const isOut = exit?.how === 'cut' || exit?.how === 'broke';
        return (
          <li
            key={player}
            class={`player-${player} ${isYou(who) ? 'own' : ''} ${isOut ? 'out' : ''}`}
            data-colour={friend?.colour}
          >
            <b>{t('tournament.place', { place: record.places[player]! })}</b> <Face who={who} />
            <span>
              {t(nameOf(who))}{' '}
              {hasSeveralWinners && hasWon(record, player) && (
                <Trophy role="img" aria-label={t('history.won')} />
              )}
              {isOut && <small>{t('finish.outIn', { round: exit.round })}</small>}
            </span>{' '}
            {hasKey && <i />} <strong>{formatNumber(chips[player]!)}</strong>
            {figure && <RivalButton navigation={navigation} rival={rivalIn(record, figure)} />}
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
      colours={record.own?.friends.map(({ colour }) => colour)}
      ticks={ticksAround(Math.min(...table.flat()), Math.max(...table.flat()))}
      format={formatNumber}
      ends={[t('lineChart.start'), t('table.round', { round: record.rounds.length })]}
      label={t('finish.chart')}
    />
  );
}

/** Each round's number is a button. */
export function ChipsTable({ record, onOpen }: Props & { onOpen: (index: number) => void }): VNode {
  const [table, players] = [chipsByRound(record).slice(1), playersOf(record)];
  return (
    <table class="chips-table" aria-label={t('finish.chart')}>
      <thead>
        <tr>
          <th scope="col">{t('finish.roundColumn')}</th>
          {players.map((who) => (
            <th key={who.player} scope="col">
              <Face who={who} />
              <span class="visually-hidden">{t(nameOf(who))}</span>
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
                <td key={player} class={isYou(players[player]!) ? 'own' : undefined}>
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

export function ShareButton({ record }: Props): VNode | null {
  const [dialog, open] = useDialog();
  if (!canBeChallenge(record)) return null;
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
