import type { ReadonlySignal } from '@preact/signals';
import type { Sounds } from '../audio/sounds.ts';
import type { Atlas } from '../stage/atlas.ts';
import type { Stage } from '../stage/stage.ts';
import type { Felt } from '../storage/felts.ts';
import type { Speed } from '../storage/settings.ts';
import type { TableServices } from '../table/controller.ts';
import type { Announcer } from '../ui/announcer.ts';
import type { Mute } from '../ui/mute.ts';

/** What the scenes share. */
export interface App extends TableServices {
  readonly stage: Stage;
  readonly atlas: Atlas;
  readonly sounds: Sounds;
  readonly mute: Mute;
  readonly announcer: Announcer;
  /** The player's choices, or else the address's. */
  readonly speed: ReadonlySignal<Speed>;
  readonly felt: ReadonlySignal<Felt>;
  /** Nothing should travel across the screen: the system asks for that, or the speed is Instant. */
  reducedMotion(): boolean;
}
