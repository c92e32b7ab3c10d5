/** Of the numbers, or of one figure of each item. The first form's `undefined` makes `map(sum)` a type error. */
export function sum(values: readonly number[], figure?: undefined): number;
export function sum<Item>(items: readonly Item[], figure: (item: Item, index: number) => number): number;
export function sum<Item>(
  items: readonly Item[],
  figure: (item: Item, index: number) => number = Number,
): number {
  return items.reduce((total, item, index) => total + figure(item, index), 0);
}
