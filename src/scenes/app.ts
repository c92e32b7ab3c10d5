import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Sounds } from '../audio/sounds.ts';
import type { Analyst } from '../play/analyst.ts';
import type { Session } from '../play/session.ts';
import type { Sitting } from '../play/sitting.ts';
import type { SaveStatus } from '../record/ledger.ts';
import type { Atlas } from '../stage/atlas.ts';
import type { Stage } from '../stage/stage.ts';
import type { Announcer } from '../ui/announcer.ts';
import type { Settings } from '../ui/settings.ts';

export type RecordTab = 'overview' | 'rounds' | 'decisions' | 'shoes' | 'saves';

/** What the scenes share, and how they reach one another. */
export interface App {
  readonly stage: Stage;
  readonly atlas: Atlas;
  readonly session: Session;
  readonly saveStatus: ReadonlySignal<SaveStatus>;
  readonly settings: Settings;
  readonly analyst: Analyst;
  readonly sounds: Sounds;
  readonly announcer: Announcer;
  /** Something that the player must be told, in whichever scene. */
  readonly alert: Signal<{ title: string; text: string } | null>;
  showAgeNotice(): void;
  /** With the player's own game, unless given a replay or a drill. */
  showTable(sitting?: Sitting): void;
  showRecord(tab?: RecordTab): void;
}
