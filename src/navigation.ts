import { batch, signal } from '@preact/signals';
import type { Activity, DialogName, Places, RecordTab } from './activities/activity.ts';
import { explain, type Message, msg } from './text/message.ts';

export type Place =
  | { scene: 'notice' }
  | { scene: 'table'; activity: Activity }
  | { scene: 'record'; tab: RecordTab }
  | { scene: 'tables' };

/** Something that the player must be told, in whichever scene. */
export interface Alert {
  title: Message;
  text: Message[];
  /** Loading the page again may cure it. */
  offersReload?: boolean;
}

/** The code that follows the table's. */
export interface LateParts {
  record(): Promise<unknown>;
  tables(): Promise<unknown>;
  dialogs(): Promise<unknown>;
}

/** Where the player is. The scenes follow it, so it has no view of its own. */
export class Navigation implements Places {
  readonly place = signal<Place>({ scene: 'notice' });
  /** A new object each time, so that opening a dialog again while it fades makes a new one. */
  readonly dialog = signal<{ name: DialogName } | null>(null);
  /** The first is on show. */
  readonly alerts = signal<Alert[]>([]);
  /** Set while the next place waits for its code. Going anywhere else gives it up. */
  readonly loading = signal<object | null>(null);
  readonly home: Activity;
  private readonly parts: LateParts;

  constructor(parts: LateParts, startHome: (navigation: Navigation) => Activity) {
    this.parts = parts;
    this.home = startHome(this);
  }

  showNotice(): void {
    this.go({ scene: 'notice' });
  }

  showTable(): void {
    this.go({ scene: 'table', activity: this.home });
  }

  showRecord(tab: RecordTab = 'overview'): void {
    if (this.place.peek().scene === 'record') this.go({ scene: 'record', tab });
    else void this.after(this.parts.record(), () => this.go({ scene: 'record', tab }));
  }

  showTables(): void {
    void this.after(this.parts.tables(), () => this.go({ scene: 'tables' }));
  }

  /** Takes one of `ACTIVITIES` to the table. */
  start(starting: Promise<Activity>): Promise<void> {
    return this.after(starting, (activity) => this.go({ scene: 'table', activity }));
  }

  openDialog(name: DialogName): void {
    void this.after(this.parts.dialogs(), () => (this.dialog.value = { name }));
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
