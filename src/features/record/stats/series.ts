import * as v from 'valibot';

const MOST_BUCKETS = 240;

/** One value a round, in at most 240 buckets however many rounds there are. */
export const SeriesSchema = v.object({
  /** Values in each bucket but the last. */
  span: v.number(),
  count: v.number(),
  buckets: v.array(v.array(v.number())),
});

export type Series = v.InferOutput<typeof SeriesSchema>;
type Merge = (earlier: number[], later: number[]) => number[];

export const emptySeries = (): Series => ({ span: 1, count: 0, buckets: [] });

function append(series: Series, value: number[], merge: Merge): void {
  if (series.count === series.span * MOST_BUCKETS) {
    const { buckets } = series;
    series.buckets = Array.from({ length: MOST_BUCKETS / 2 }, (_, i) =>
      merge(buckets[2 * i]!, buckets[2 * i + 1]!),
    );
    series.span *= 2;
  }
  const startsBucket = series.count++ % series.span === 0;
  series.buckets.push(startsBucket ? value : merge(series.buckets.pop()!, value));
}

/** Buckets are lowest, highest, last. */
export const appendLevel = (series: Series, level: number): void =>
  append(series, [level, level, level], (a, b) => [Math.min(a[0]!, b[0]!), Math.max(a[1]!, b[1]!), b[2]!]);

/** Buckets are sums. */
export const appendCounts = (series: Series, counts: number[]): void =>
  append(series, counts, (a, b) => a.map((count, index) => count + b[index]!));
