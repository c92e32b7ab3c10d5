import { effect } from '@preact/signals';
import type { App } from '../table/feature.ts';
import { followLowVision } from '../table/low-vision/follow.ts';

/** Keeps the felt and the cards' backs those of the room, or else the player's own, and as plain as their sight needs. */
export function showFelt(app: App): void {
  const { navigation, felt: own, atlas } = app;
  followLowVision(app);
  effect(() => {
    const room = navigation.place.value.activity?.shows.room;
    const felt = room?.felt ?? own.value;
    document.documentElement.dataset.felt = felt;
    atlas.setFelt(felt);
  });
}
