import { signal } from '@preact/signals';
import { loadLater } from '../../text/translate.ts';

/** The table is plain until they have come. */
export const moments = signal<typeof import('./index.ts') | null>(null);

export async function loadMoments(): Promise<void> {
  moments.value = await loadLater(import('./index.ts'));
}
