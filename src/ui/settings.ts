import { computed, type Signal, signal } from '@preact/signals';
import type { Ledger } from '../record/ledger.ts';
import type { Preferences } from '../record/preferences.ts';

/** The player's choices, and what the device and the embedding page lay over them. */
export class Settings {
  readonly values: Signal<Preferences>;
  /** Asked for by the address or the host. It is not stored, and the player can lift it. */
  readonly hushed: Signal<boolean>;
  readonly muted = computed(() => this.hushed.value || this.values.value.muted);
  private readonly ledger: Ledger;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  constructor(ledger: Ledger, preferences: Preferences, hushed: boolean) {
    this.ledger = ledger;
    this.values = signal(preferences);
    this.hushed = signal(hushed);
  }

  /** Nothing should travel across the screen. */
  get isCalm(): boolean {
    return this.reducedMotion.matches || this.values.peek().speed === 'instant';
  }

  set(changes: Partial<Preferences>): void {
    if (changes.muted !== undefined) this.hushed.value = false;
    this.values.value = { ...this.values.peek(), ...changes };
    void this.ledger.savePreferences(changes);
  }
}
