import type { Felt } from '../../model/felts.ts';
import type { ChipSet, Look } from '../../model/looks.ts';
import type { DeckIndex } from './atlas-format.ts';

const URLS = import.meta.glob<string>('../../../assets/atlas/looks/*.{webp,bin}', {
  query: '?url',
  import: 'default',
  eager: true,
});
const INDICES = import.meta.glob<DeckIndex>('../../../assets/atlas/looks/*.json', {
  import: 'default',
  eager: true,
});
const FOLDER = '../../../assets/atlas/looks';

export interface DeckFiles {
  index: DeckIndex;
  smallUrl: string;
  largeUrl: string;
}

/** A felt's deck holds its card back. */
export const filesOf = (look: Felt | Look): DeckFiles => ({
  index: INDICES[`${FOLDER}/${look}.json`]!,
  smallUrl: URLS[`${FOLDER}/${look}-small.webp`]!,
  largeUrl: URLS[`${FOLDER}/${look}-large.bin`]!,
});

/** The rack's chips in a row, from above. */
export const rackUrlOf = (set: ChipSet): string => URLS[`${FOLDER}/${set}-rack.webp`]!;
