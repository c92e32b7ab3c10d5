/** Of the numbers, or of one figure of each item. */
export function sum(values: readonly number[]): number;
export function sum<Item>(items: readonly Item[], figure: (item: Item, index: number) => number): number;
export function sum<Item>(
  items: readonly Item[],
  figure: (item: Item, index: number) => number = Number,
): number {
  return items.reduce((total, item, index) => total + figure(item, index), 0);
}
