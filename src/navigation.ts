import { batch, computed, signal } from '@preact/signals';
import type { Activity, DialogName, Places, RecordTab } from './activities/activity.ts';
import type { TournamentRecord } from './storage/tournament-format.ts';
import { explain, type Message, msg } from './text/message.ts';

export type Place =
  | { scene: 'notice' }
  | { scene: 'table'; activity: Activity }
  | { scene: 'lobby' | 'tables' }
  /** `room` is the one to show first. */
  | { scene: 'rooms'; room?: number }
  /** `page` is a part of the school other than its list of lessons. */
  | { scene: 'school'; page?: string }
  /** `from` is where Back leads. `tournament` is open in place of the list of them. */
  | { scene: 'record'; tab: RecordTab; from: Place; tournament?: TournamentRecord };

/** The scenes whose code follows the table's. */
export type LateScene = Exclude<Place['scene'], 'notice' | 'table'>;

/** Something that the player must be told, in whichever scene. */
export interface Alert {
  title: Message;
  text: Message[];
  /** Loading the page again may cure it. */
  offersReload?: boolean;
}

/** Fetches code that follows the table's. */
export type LoadPart = (name: LateScene | 'dialogs') => Promise<unknown>;

/** Where the player is. The scenes follow it, so it has no view of its own. */
export class Navigation implements Places {
  readonly place = signal<Place>({ scene: 'notice' });
  /** A new object each time, so that opening a dialog again while it fades makes a new one. */
  readonly dialog = signal<{ name: DialogName } | null>(null);
  /** The first is on show. */
  readonly alerts = signal<Alert[]>([]);
  /** Set while the next place waits for its code. Going anywhere else gives it up. */
  readonly loading = signal<object | null>(null);
  /** The page is in the background, or has been paused by the page around it. */
  readonly hidden = signal(false);
  readonly paused = signal(false);
  readonly isTableInView = computed(
    () =>
      this.place.value.scene === 'table' &&
      !(this.hidden.value || this.paused.value || this.dialog.value || this.alerts.value.length > 0),
  );
  readonly home: Activity;
  private readonly load: LoadPart;

  constructor(load: LoadPart, startHome: (navigation: Navigation) => Activity) {
    this.load = load;
    this.home = startHome(this);
  }

  showNotice(): void {
    this.go({ scene: 'notice' });
  }

  showTable(): void {
    this.go({ scene: 'table', activity: this.home });
  }

  showLobby(): Promise<void> {
    return this.show({ scene: 'lobby' });
  }

  showRooms(room?: number): Promise<void> {
    return this.show({ scene: 'rooms', room });
  }

  showSchool(page?: string): Promise<void> {
    return this.show({ scene: 'school', page });
  }

  showTables(): void {
    void this.show({ scene: 'tables' });
  }

  showRecord(tab: RecordTab = 'overview', from = this.place.peek()): void {
    void this.show({ scene: 'record', tab, from: from.scene === 'record' ? from.from : from });
  }

  /** One step toward the player's own game, the same as the scene's own Done or Back takes. */
  async goBack(): Promise<void> {
    const place = this.place.peek();
    const activity = place.scene === 'table' ? place.activity : undefined;
    if (activity?.exit) await activity.exit.run();
    else if (activity?.resumesAs) await this.showRooms();
    else if (place.scene === 'record' && place.tournament) this.showRecord(place.tab);
    else if (place.scene === 'record') await this.show(place.from);
    else if (place.scene === 'school' && place.page) await this.showSchool();
    else if (place.scene === 'school' || place.scene === 'rooms') await this.showLobby();
    else this.showTable();
  }

  async show(place: Place): Promise<void> {
    const { scene } = place;
    if (scene === 'notice' || scene === 'table' || scene === this.place.peek().scene) this.go(place);
    else await this.after(this.load(scene), () => this.go(place));
  }

  start(starting: Promise<Activity>): Promise<void> {
    return this.after(starting, (activity) => this.go({ scene: 'table', activity }));
  }

  openDialog(name: DialogName): void {
    void this.after(this.load('dialogs'), () => (this.dialog.value = { name }));
  }

  alert(alert: Alert): void {
    this.alerts.value = [...this.alerts.peek(), alert];
  }

  dismiss(alert: Alert): void {
    this.alerts.value = this.alerts.peek().filter((each) => each !== alert);
  }

  private go(place: Place): void {
    batch(() => {
      this.loading.value = null;
      this.dialog.value = null;
      this.place.value = place;
    });
  }

  private async after<Part>(loading: Promise<Part>, arrive: (part: Part) => void): Promise<void> {
    const wait = (this.loading.value = {});
    const finish = await loading.then(
      (part) => () => arrive(part),
      (error: unknown) => () => {
        const text = explain(error);
        this.alert({
          title: msg('loading.failedTitle'),
          text,
          offersReload: text[0]!.id === 'loading.failed',
        });
      },
    );
    if (this.loading.peek() !== wait) return;
    this.loading.value = null;
    finish();
  }
}
