import type { VNode } from 'preact';
import { playName } from '../../../coach/index-words.ts';
import { type IndexPlays, playKey } from '../../../core/strategy/counting/index-plays.ts';
import { msg } from '../../../text/message.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import './tables.css';

/** Insurance comes first, since it is worth the most. */
export function PlayList({ plays: { plays, insurance } }: { plays: IndexPlays }): VNode {
  const name = msg('chart.cell.insurance');
  const rows = [
    ...(insurance === null
      ? []
      : [{ key: name.id, name, index: insurance, move: 'insure', over: 'decline' } as const]),
    ...plays.map((play) => ({ ...play, key: playKey(play), name: playName(play) })),
  ];
  return (
    <table class="play-list">
      <thead>
        <tr>
          {(['hand', 'from', 'move', 'over'] as const).map((column) => (
            <th key={column} scope="col">
              {t(`index.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.key}>
            <th scope="row">{t(row.name)}</th>
            <td>
              <b>{formatNumber(row.index, 'signed')}</b>
            </td>
            <td>{t(`move.${row.move}`)}</td>
            <td>{t(`move.${row.over}`)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
