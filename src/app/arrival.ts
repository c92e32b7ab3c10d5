import { effect, untracked } from '@preact/signals';
import type { Address } from '../model/links/address.ts';
import { tableCode } from '../model/table-code.ts';
import { Emitter } from '../platform/emitter.ts';
import type { StoredNote } from '../platform/storage/stored-note.ts';
import { bookmarkOf } from '../table/bookmark.ts';
import type { Place } from '../table/navigation.ts';
import type { Services } from '../table/services.ts';
import { FEATURES, PAGES } from './features.ts';

/** Takes the player to where their link leads or where they left off, and keeps a note of where that is. */
export class Arrival {
  readonly challengeStored = new Emitter<void>();
  private readonly services: Services;
  private address: Address;
  /** A scene that the player asked for on the page before, or else where this tab was. */
  private readonly wanted: string | undefined;
  private readonly wasHere: boolean;

  /** `tab` is what this tab remembers over a reload, and no other tab sees. */
  constructor(services: Services, address: Address, tab: StoredNote, wanted?: string) {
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
    const { table, practice } = this.address;
    if (table || practice) return navigation.showTable();
    const [linked] = FEATURES.flatMap((feature) => feature.fromLink?.(this.services, this.address) ?? []);
    if (!linked) return this.goTo((this.wasHere ? undefined : this.wanted) ?? this.firstScene());
    await navigation.start(linked);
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
    return this.address.scene ?? 'table';
  }

  private lastPlace(): string {
    return this.services.store.settings.current.peek().lastPlace ?? this.firstScene();
  }

  /** If that can't be had, the table. */
  private async goTo(bookmark: string): Promise<void> {
    const { navigation } = this.services;
    await navigation.show(await this.placeAt(bookmark));
    if (navigation.place.peek().scene === 'notice') navigation.showTable();
  }

  private async placeAt(bookmark: string): Promise<Place> {
    const [name = '', ...words] = bookmark.split(' ');
    if (Object.hasOwn(PAGES, name)) return { scene: name, part: words[0] };
    const kind = new Map(FEATURES.flatMap(({ activities = {} }) => Object.entries(activities))).get(name);
    if (!kind) return { scene: 'table', activity: this.services.navigation.home };
    const key = words.join(' ');
    // It may have been finished, or replaced by a restore, in another tab.
    return kind
      .open(this.services, key, (other) => this.placeAt(other))
      .then(
        (activity) => ({ scene: 'table', activity }),
        () => this.placeAt(kind.instead(key)),
      );
  }
}
