import { sum } from '../../../core/sum.ts';

export const anyOf = <Item>(items: readonly Item[]): Item => items[Math.floor(Math.random() * items.length)]!;

export const between = (least: number, most: number): number =>
  least + Math.floor(Math.random() * (most - least + 1));

/** Each item's chance is in proportion to its weight, which must be above 0. */
export function weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
  const weights = items.map(weightOf);
  let left = Math.random() * sum(weights);
  return items.find((_, index) => (left -= weights[index]!) < 0) ?? items.at(-1)!;
}
