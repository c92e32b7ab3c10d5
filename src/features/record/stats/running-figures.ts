import * as v from 'valibot';
import type { Store } from '../../../platform/storage/store.ts';

/** Figures that are added up round by round, and only cached. Raise their schema's `edition` and they are rebuilt. */
export interface RunningFigures<Figures, Round> {
  name: string;
  schema: v.GenericSchema<unknown, Figures>;
  empty(): Figures;
  add(figures: Figures, round: Round): void;
}

/** Brings cached figures up to the last round, reading only the rounds after their `upTo`. */
export async function bringUpToDate<Figures extends { upTo: number }, Round>(
  { history, game }: Store,
  kind: RunningFigures<Figures, Round>,
  read: (from: number, to: number) => AsyncIterable<Round[]>,
): Promise<Figures> {
  const last = game.progress.peek().save.roundsFinished;
  const cached = v.safeParse(kind.schema, await history.cached(kind.name));
  const figures = cached.success && cached.output.upTo <= last ? cached.output : kind.empty();
  if (figures.upTo === last) return figures;
  for await (const rounds of read(figures.upTo + 1, last))
    for (const round of rounds) kind.add(figures, round);
  figures.upTo = last;
  await history.cache(kind.name, figures);
  return figures;
}
