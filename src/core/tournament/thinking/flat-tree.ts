import type { HandTree } from './hand-tree.ts';

/** A `HandTree` that is solved many thousand times: in flat lists, and with branches that are alike made one. */
export class FlatTree {
  /** The leaves' come first, in the tree's order, and are set by the caller. */
  readonly values: Float64Array;
  /** Where each of the tree's nodes is in `values`. */
  readonly places: number[] = [];
  private readonly leafCount: number;
  /** Where each branch's children end. A choice's have chances of 0. */
  private readonly ends: Int32Array;
  private readonly children: Int32Array;
  private readonly chances: Float64Array;

  constructor({ leaves, branches }: HandTree) {
    const { places } = this;
    const [ends, children, chances]: [number[], number[], number[]] = [[], [], []];
    const known = new Map<string, number>();
    leaves.forEach(({ node }, index) => (places[node] = index));
    for (const branch of branches) {
      const own = branch.children.map((child) => places[child]!);
      const key = `${own.join()} ${branch.chances?.join()}`;
      if (!known.has(key)) {
        known.set(key, leaves.length + ends.length);
        ends.push(children.push(...own));
        chances.push(...(branch.chances ?? own.map(() => 0)));
      }
      places[branch.node] = known.get(key)!;
    }
    this.leafCount = leaves.length;
    this.values = new Float64Array(leaves.length + ends.length);
    this.ends = Int32Array.from(ends);
    this.children = Int32Array.from(children);
    this.chances = Float64Array.from(chances);
  }

  /** Fills in the branches' values, for a player who always chooses the highest. */
  solve(): void {
    const { values, leafCount, ends, children, chances } = this;
    for (let branch = 0, child = 0; branch < ends.length; branch++) {
      const end = ends[branch]!;
      let value = 0;
      if (chances[child]! > 0)
        for (; child < end; child++) value += chances[child]! * values[children[child]!]!;
      else
        for (; child < end; child++) if (values[children[child]!]! > value) value = values[children[child]!]!;
      values[leafCount + branch] = value;
    }
  }
}
