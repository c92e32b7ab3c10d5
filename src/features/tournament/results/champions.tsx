import { Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { formatNumber } from '../../../text/translate.ts';
import { Face } from '../face.tsx';
import { playersOf } from '../players.ts';
import type { TournamentRecord } from '../schema.ts';
import { chipsByRound } from '../table/record.ts';
import { championsIn } from './outcome.ts';
import './friends.css';

/** The winners' faces under the lamp. The title and the places say the same in words. */
export function Champions({ record }: { record: TournamentRecord }): VNode {
  const [players, chips] = [playersOf(record), chipsByRound(record).at(-1)!];
  return (
    <div class="champions keeps-size" aria-hidden>
      {championsIn(record).map((player) => (
        <div key={player} class="champion" data-colour={players[player]!.friend?.colour}>
          <Face who={players[player]!} />
          <strong>
            <Trophy />
            {formatNumber(chips[player]!)}
          </strong>
        </div>
      ))}
    </div>
  );
}
