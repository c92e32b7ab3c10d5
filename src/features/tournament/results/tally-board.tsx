import type { VNode } from 'preact';
import type { Store } from '../../../platform/storage/store.ts';
import { Portrait } from '../../../platform/ui/portrait.tsx';
import { useLoaded } from '../../../platform/ui/use-loaded.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import { Face } from '../face.tsx';
import { nameOf, peopleOf } from '../players.ts';
import type { TournamentRecord } from '../schema.ts';
import { hasWon, isWon } from '../table/record.ts';
import { tallyAfter } from './tally.ts';
import './friends.css';

/** Everyone's wins, with this game's marked. It is spoken when it arrives. */
export function TallyBoard({ store, record }: { store: Store; record: TournamentRecord }): VNode {
  const { value: tally, failure } = useLoaded((job) => tallyAfter(store, record, job), [record]);
  const hasRivals = tally && tally.rivalWins > 0;
  return (
    <div class="tally keeps-size" role="status">
      {failure && <p>{t(failure)}</p>}
      {tally && (
        <>
          <h3>{t('friends.tally', { games: tally.games })}</h3>
          <ul>
            {peopleOf(record).map((who) => (
              <li
                key={who.player}
                class={hasWon(record, who.player) ? 'scored' : undefined}
                data-colour={who.friend!.colour}
              >
                <span class="tally-name">{t(nameOf(who))}</span> <Face who={who} />{' '}
                <strong>{formatNumber(tally.wins[who.player]!)}</strong>
              </li>
            ))}
            {hasRivals && (
              <li class={isWon(record) ? undefined : 'scored'}>
                <span class="tally-name">{t('rooms.rivals')}</span>{' '}
                <Portrait figure={record.rivals[0] ?? 'KS'} />{' '}
                <strong>{formatNumber(tally.rivalWins)}</strong>
              </li>
            )}
          </ul>
        </>
      )}
    </div>
  );
}
