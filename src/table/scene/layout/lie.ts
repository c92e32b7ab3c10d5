import type { TableView } from '../../../core/engine/index.ts';
import { sum } from '../../../core/sum.ts';
import { scatter } from '../../../platform/stage/geometry.ts';

/** All the players' chips as the round began. It is on show, stays the same all round, and is seldom the same in the next. */
const chipsAtTheDeal = ({ purses, spots }: TableView): number =>
  sum(purses) +
  sum(
    spots,
    ({ hands, insurance }) =>
      sum(hands, ({ bet, outcome, net }) => (outcome ? -net : bet)) -
      (insurance ? (insurance.net ?? -insurance.bet) : 0),
  );

/** How far off true each card of a round is turned, from -1 to 1. */
export type Lie = (id: number) => number;

/** The cards' faces and the shoe have no part in it, so it gives nothing away. */
export function lieIn(view: TableView): Lie {
  const round = chipsAtTheDeal(view) / 7;
  return (id) => scatter(round + id) * 2 - 1;
}
