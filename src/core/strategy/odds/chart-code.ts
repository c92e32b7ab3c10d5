import type { ChartCode, MoveValues } from '../types.ts';

/** The best move and, where that is a double or a surrender, the best without it. */
export function bestCode(values: MoveValues): ChartCode {
  const { stand, hit, double = -Infinity, split = -Infinity, surrender = -Infinity } = values;
  const best = Math.max(stand, hit, double, split, surrender);
  const hits = hit > stand;
  if (best === surrender) {
    if (split > Math.max(stand, hit)) return 'Rp';
    return hits ? 'Rh' : 'Rs';
  }
  if (best === split) return 'P';
  if (best === double) return hits ? 'Dh' : 'Ds';
  return hits ? 'H' : 'S';
}
