import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { loadLater } from '../../text/translate.ts';
import type { TouchProps } from './felt.ts';

/** Null until its code has come. The table's buttons and keys do everything without it. */
export const touch = signal<FunctionComponent<TouchProps> | null>(null);

export async function loadTouch(): Promise<void> {
  touch.value = (await loadLater(import('./touch.tsx'))).Touch;
}
