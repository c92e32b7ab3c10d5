import type { VNode } from 'preact';
import sheet from '../../../assets/trophies.json';
import './picture.css';

/** A square as wide as the `--size` around it. The trophy stands just above its bottom edge. */
export function TrophyPicture({ id }: { id: keyof typeof sheet.places }): VNode {
  const { columns, rows, places } = sheet;
  const style = {
    backgroundPosition: `${(100 * places[id].column) / (columns - 1)}% ${(100 * places[id].row) / (rows - 1)}%`,
    backgroundSize: `${100 * columns}% ${100 * rows}%`,
  };
  return <span class="trophy-picture" style={style} aria-hidden="true" />;
}
