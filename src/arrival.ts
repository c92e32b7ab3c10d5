import { effect, untracked } from '@preact/signals';
import { bookmarkOf } from './activities/bookmark.ts';
import { ACTIVITIES } from './activities/index.ts';
import { Emitter } from './emitter.ts';
import type { Address } from './links/address.ts';
import { tableCode } from './links/table-code.ts';
import type { Place } from './navigation.ts';
import type { TableServices } from './table/controller.ts';

/** What one tab remembers over a reload, and no other tab sees. */
export interface TabMemory {
  get(): string | null;
  set(note: string): void;
}

/** Takes the player to where their link leads or where they left off, and keeps a note of where that is. */
export class Arrival {
  readonly challengeStored = new Emitter<void>();
  private readonly services: TableServices;
  private address: Address;
  /** A scene that the player asked for on the page before, or else where this tab was. */
  private readonly wanted: string | undefined;
  private readonly wasHere: boolean;

  constructor(services: TableServices, address: Address, tab: TabMemory, wanted?: string) {
    this.services = services;
    this.address = address;
    const { navigation, store } = services;
    // A link to another table than the one that this tab was opened with is a new wish.
    const linked = address.table ? tableCode(address.table) : '';
    const [link, own] = tab.get()?.split('|') ?? [];
    this.wasHere = own !== undefined && (linked === '' || linked === link);
    this.wanted = wanted ?? (this.wasHere ? own : undefined);
    effect(() => {
      const lastPlace = bookmarkOf(navigation.place.value, navigation.home);
      if (!lastPlace || address.practice) return;
      tab.set(`${linked}|${lastPlace}`);
      if (lastPlace !== this.lastPlace()) untracked(() => void store.changeSettings({ lastPlace }));
    });
  }

  /** Play, on the age notice. */
  async play(): Promise<void> {
    const { navigation } = this.services;
    const { challenge, table, practice } = this.address;
    if (table || practice) return navigation.showTable();
    if (!challenge) return this.goTo((this.wasHere ? undefined : this.wanted) ?? this.firstScene());
    await navigation.start(ACTIVITIES.tournament(this.services, { challenge }));
    if (navigation.place.peek().scene === 'notice') return navigation.showTable();
    this.address = { ...this.address, challenge: undefined };
    this.challengeStored.emit();
  }

  /** For a player who has seen the age notice before. A new link to a game comes before what they were doing. */
  async comeBack(): Promise<void> {
    const { table, practice, challenge } = this.address;
    if (practice || challenge || (table && !this.wasHere)) return this.play();
    await this.goTo(this.wanted ?? this.lastPlace());
  }

  private firstScene(): string {
    const { scene = 'table' } = this.address;
    return scene === 'tournaments' ? 'rooms' : scene;
  }

  private lastPlace(): string {
    return this.services.store.settings.current.peek().lastPlace ?? this.firstScene();
  }

  /** If that can't be had, the table. */
  private async goTo(bookmark: string): Promise<void> {
    const { navigation } = this.services;
    await navigation.show(await this.placeAt(bookmark.split(' ')));
    if (navigation.place.peek().scene === 'notice') navigation.showTable();
  }

  private async placeAt([kind, ...words]: string[]): Promise<Place> {
    const { services } = this;
    if (kind === 'lobby' || kind === 'rooms') return { scene: kind };
    if (kind === 'school') return { scene: kind, page: words[0] };
    // It may have been finished, or replaced by a restore, in another tab.
    if (kind === 'tournament' || kind === 'lesson')
      return ACTIVITIES.saved(services, kind, words.join(' ')).then(
        (activity): Place => ({ scene: 'table', activity }),
        (): Place => ({ scene: kind === 'lesson' ? 'school' : 'rooms' }),
      );
    if (kind !== 'drill') return { scene: 'table', activity: services.navigation.home };
    const [id = '', table, ...origin] = words;
    const from = await this.placeAt(origin);
    return ACTIVITIES.drill(services, id, { from, table }).then(
      (activity): Place => ({ scene: 'table', activity }),
      () => from,
    );
  }
}
