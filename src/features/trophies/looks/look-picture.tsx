import type { VNode } from 'preact';
import houseUrl from '../../../../assets/atlas/table-small.webp';
import houseIndex from '../../../../assets/atlas/table.json';
import type { Felt } from '../../../model/felts.ts';
import { CHIP_SETS, type ChipSet, type Look } from '../../../model/looks.ts';
import { type DeckFiles, filesOf } from '../../../platform/stage/look-files.ts';
import './look-picture.css';

const SAMPLES = ['chip-100-0', 'chip-5-1', 'chip-25-2'];

function Chips({ index, smallUrl }: Pick<DeckFiles, 'index' | 'smallUrl'>): VNode {
  const across = Math.max(...Object.values(index).map(({ small }) => small.x + small.width));
  return (
    <span class="look-picture" style={{ '--sheet': `url("${smallUrl}")` }} aria-hidden="true">
      {SAMPLES.map((name) => {
        const { x, y, width } = index[name]!.small;
        return <i key={name} style={{ '--x': x / width, '--y': y / width, '--across': across / width }} />;
      })}
    </span>
  );
}

/** A card back, or a few chips of a set, in a square as wide as the `--size` around it. */
export function LookPicture({ look }: { look: Look | Felt | 'houseChips' }): VNode {
  if (look === 'houseChips') return <Chips index={houseIndex} smallUrl={houseUrl} />;
  if (CHIP_SETS.includes(look as ChipSet)) return <Chips {...filesOf(look)} />;
  return (
    <span class="look-picture" aria-hidden="true">
      <img src={filesOf(look).smallUrl} alt="" />
    </span>
  );
}
