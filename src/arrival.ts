import { effect, untracked } from '@preact/signals';
import type { Activity } from './activities/activity.ts';
import { ACTIVITIES } from './activities/index.ts';
import { Emitter } from './emitter.ts';
import type { Address } from './links/address.ts';
import type { Place } from './navigation.ts';
import type { TableServices } from './table/controller.ts';

/** Undefined for the places that are only looked in on, such as the record or a replay. */
function nameOf(place: Place, home: Activity): string | undefined {
  if (place.scene === 'table') return place.activity === home ? 'table' : place.activity.resumesAs;
  return ['lobby', 'rooms', 'school'].includes(place.scene) ? place.scene : undefined;
}

/** Takes the player to where their link leads or where they left off, and keeps a note of where that is. */
export class Arrival {
  readonly challengeStored = new Emitter<void>();
  private readonly services: TableServices;
  private address: Address;
  /** A scene that the player asked for on the page before. */
  private readonly wanted: string | undefined;

  constructor(services: TableServices, address: Address, wanted?: string) {
    this.services = services;
    this.address = address;
    this.wanted = wanted;
    const { navigation, store } = services;
    effect(() => {
      const lastPlace = nameOf(navigation.place.value, navigation.home);
      if (lastPlace && lastPlace !== this.lastPlace())
        untracked(() => void store.changeSettings({ lastPlace }));
    });
  }

  /** Play, on the age notice. */
  async play(): Promise<void> {
    const { navigation } = this.services;
    const { challenge, table, practice } = this.address;
    if (table || practice) return navigation.showTable();
    if (!challenge) return this.goTo(this.wanted ?? this.firstScene());
    await navigation.start(ACTIVITIES.tournament(this.services, { challenge }));
    if (navigation.place.peek().scene === 'notice') return navigation.showTable();
    this.address = { ...this.address, challenge: undefined };
    this.challengeStored.emit();
  }

  /** For a player who has seen the age notice before. A link to a game comes before what they were doing. */
  async comeBack(): Promise<void> {
    const { table, practice, challenge } = this.address;
    await (table || practice || challenge ? this.play() : this.goTo(this.wanted ?? this.lastPlace()));
  }

  private firstScene(): string {
    const { scene = 'table' } = this.address;
    return scene === 'tournaments' ? 'rooms' : scene;
  }

  private lastPlace(): string {
    return this.services.store.settings.current.peek().lastPlace ?? this.firstScene();
  }

  /** If that can't be had, the table. */
  private async goTo(name: string): Promise<void> {
    const { navigation } = this.services;
    if (name !== 'table') await this.open(name);
    if (navigation.place.peek().scene === 'notice') navigation.showTable();
  }

  private async open(name: string): Promise<void> {
    const { services } = this;
    const { navigation } = services;
    const [kind, key] = name.split(' ');
    if (kind === 'lobby' || kind === 'rooms' || kind === 'school') return navigation.show({ scene: kind });
    if (kind !== 'tournament' && kind !== 'lesson') return;
    // It may have been finished, or replaced by a restore, in another tab.
    const activity = await (
      key ? ACTIVITIES.tournament(services, { key }) : ACTIVITIES.lesson(services)
    ).catch(() => null);
    await navigation.show(activity ? { scene: 'table', activity } : { scene: key ? 'rooms' : 'school' });
  }
}
