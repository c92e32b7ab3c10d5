import { computed, type Signal, signal } from '@preact/signals';
import type { Store } from '../storage/store.ts';

export class Mute {
  /** Asked for by the address or the embedding page. It is not stored, and the player can lift it. */
  readonly byHost: Signal<boolean>;
  readonly isOn = computed(() => this.byHost.value || this.store.settings.current.value.muted);
  private readonly store: Store;

  constructor(store: Store, byHost: boolean) {
    this.store = store;
    this.byHost = signal(byHost);
  }

  toggle(): void {
    const muted = !this.isOn.peek();
    void this.store.changeSettings({ muted });
    this.byHost.value = false;
  }
}
