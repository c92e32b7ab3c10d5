import type { Rules } from '../../../engine/index.ts';
import { tableKind } from '../../../links/table-code.ts';

/** A little above the fresh-shoe edge, because of the cut card. `npm run simulate` reproduces them. */
export const wholeShoeEdge = (rules: Rules): number | null =>
  ({ classic: 0.0043, casino: 0.0036, custom: null })[tableKind(rules)];
