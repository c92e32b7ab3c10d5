import { batch, computed, signal } from '@preact/signals';
import { explain, type Message, msg } from '../text/message.ts';
import type { Activity } from './activity.ts';

export interface Place {
  /** `notice`, `table`, or a page's name. */
  scene: string;
  /** At the table. */
  activity?: Activity;
  /** A part of a page, and something that is open within that. */
  part?: string;
  detail?: unknown;
  /** Where a visit was made from. */
  from?: Place;
}

/** Where Back leads from a page. With neither, to the player's own table. */
export interface Route {
  /** It is only looked in on: Back, and a later visit, lead to wherever it was opened from. */
  isVisit?: boolean;
  above?(place: Place): Place;
}

/** Something that the player must be told, in whichever scene. */
export interface Alert {
  title: Message;
  text: Message[];
  /** Loading the page again may cure it. */
  offersReload?: boolean;
}

/** Fetches the code of a page, or of the `dialogs`. */
export type LoadPart = (name: string) => Promise<unknown>;

/** Where the player is. The scenes follow it, so it has no view of its own. */
export class Navigation {
  readonly place = signal<Place>({ scene: 'notice' });
  /** A new object each time, so that opening a dialog again while it fades makes a new one. It may lead back to the one that it was opened `from`. */
  readonly dialog = signal<{ name: string; about?: unknown; from?: { name: string } | null } | null>(null);
  /** The first is on show. */
  readonly alerts = signal<Alert[]>([]);
  /** Set while the next place waits for its code. Going anywhere else gives it up. */
  readonly loading = signal<object | null>(null);
  /** The page is in the background, or has been paused by the page around it. */
  readonly hidden = signal(false);
  readonly paused = signal(false);
  /** Nothing timed should run without it. */
  readonly isTableInView = computed(
    () =>
      this.place.value.scene === 'table' &&
      !(this.hidden.value || this.paused.value || this.dialog.value || this.alerts.value.length > 0),
  );
  /** The player's own game, or the practice that the address asks for. */
  readonly home: Activity;
  private readonly routes: Record<string, Route>;
  private readonly load: LoadPart;

  constructor(
    routes: Record<string, Route>,
    load: LoadPart,
    startHome: (navigation: Navigation) => Activity,
  ) {
    this.routes = routes;
    this.load = load;
    this.home = startHome(this);
  }

  showNotice(): void {
    this.go({ scene: 'notice' });
  }

  showTable(): void {
    this.go({ scene: 'table', activity: this.home });
  }

  open(scene: string, part?: string): Promise<void> {
    const here = this.place.peek();
    const from = here.scene === scene ? here.from : here;
    return this.show({ scene, part, from: this.routes[scene]!.isVisit ? from : undefined });
  }

  /** One step toward the player's own game, the same as the scene's own Done or Back takes. */
  async goBack(): Promise<void> {
    const place = this.place.peek();
    const { scene, activity, detail, from } = place;
    if (activity?.wayBack) return activity.wayBack.run();
    const above = detail ? { ...place, detail: undefined } : (from ?? this.routes[scene]?.above?.(place));
    await this.show(above ?? { scene: 'table', activity: this.home });
  }

  async show(place: Place): Promise<void> {
    const { scene } = place;
    if (scene === 'notice' || scene === 'table' || scene === this.place.peek().scene) this.go(place);
    else await this.after(this.load(scene), () => this.go(place));
  }

  start(starting: Promise<Activity>): Promise<void> {
    return this.after(starting, (activity) => this.go({ scene: 'table', activity }));
  }

  /** `from` is a dialog to come back to. */
  openDialog(name: string, about?: unknown, from?: { name: string } | null): void {
    void this.after(this.load('dialogs'), () => (this.dialog.value = { name, about, from }));
  }

  alert(alert: Alert): void {
    this.alerts.value = [...this.alerts.peek(), alert];
  }

  /** Tells why something that was being fetched did not come. */
  alertFailure(error: unknown): void {
    const text = explain(error);
    this.alert({ title: msg('loading.failedTitle'), text, offersReload: text[0]!.id === 'loading.failed' });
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
      (error: unknown) => () => this.alertFailure(error),
    );
    if (this.loading.peek() !== wait) return;
    this.loading.value = null;
    finish();
  }
}
