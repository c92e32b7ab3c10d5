import { effect } from '@preact/signals';
import type { App } from './app.ts';

/** Keeps the felt and the cards' backs those of the room, or else the player's own. */
export function showFelt({ navigation, felt: own, atlas }: App): void {
  effect(() => {
    const place = navigation.place.value;
    const room = place.scene === 'table' ? place.activity.room : undefined;
    const felt = room?.felt ?? own.value;
    document.documentElement.dataset.felt = felt;
    atlas.setFelt(felt);
  });
}
