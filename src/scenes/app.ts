import type { Sounds } from '../audio/sounds.ts';
import type { Atlas } from '../stage/atlas.ts';
import type { Stage } from '../stage/stage.ts';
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
  /** Nothing should travel across the screen: the system asks for that, or the speed is Instant. */
  reducedMotion(): boolean;
}
