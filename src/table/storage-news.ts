import { effect, untracked } from '@preact/signals';
import type { SaveStatus } from '../platform/storage/database.ts';
import type { SetAside } from '../platform/storage/set-aside.ts';
import { type Message, msg } from '../text/message.ts';
import type { TableController } from './controller.ts';
import type { Alert } from './navigation.ts';
import type { Services } from './services.ts';

function alertAbout({ unsaved, isUnsaved, activity, value }: Partial<SetAside>, wasUnread: boolean): Alert {
  const cause = msg(wasUnread ? 'storage.opened' : 'storage.caughtUp');
  if (unsaved)
    return {
      title: msg('storage.keptTitle'),
      text: [cause, msg('storage.kept', { rounds: unsaved.rounds.length })],
    };
  if (isUnsaved) return { title: msg('storage.keptPlayTitle'), text: [cause, msg('storage.keptPlay')] };
  const text = activity
    ? msg('storage.activityDamaged', { kind: activity.kind })
    : msg(value === undefined ? 'storage.damaged' : 'storage.valueDamaged');
  return { title: msg('storage.damagedTitle'), text: [text] };
}

/** Tells the player, once each time, when saving stops or starts again and when something has been set aside. */
export function tellStorageNews(
  { store, navigation }: Services,
  table: TableController,
  announce: (line: Message) => void,
): void {
  const { setAside, history, database } = store;
  if (database.wasDamaged) navigation.alert(alertAbout({ value: '' }, false));
  let wasUnread = false;
  store.game.replaced.on((cause) => (wasUnread = cause === 'opened'));
  effect(() => {
    const news = setAside.news.value;
    if (news.length === 0) return;
    setAside.news.value = [];
    const alerts = new Map(
      news.map((entry) => alertAbout(entry, wasUnread)).map((alert) => [JSON.stringify(alert), alert]),
    );
    wasUnread = false;
    for (const alert of alerts.values()) navigation.alert(alert);
  });

  let before: SaveStatus | undefined;
  const tellStatus = (status: SaveStatus): void => {
    const text = msg(`storage.${status}`);
    if (status === 'saved') {
      if (before) announce(msg('storage.resumed'));
    } else if (status === 'newer' || status === 'notUpdated') {
      navigation.alert({ title: msg(`storage.${status}Title`), text: [text], offersReload: true });
    } else if (status === 'failing' && !before && !history.isOnDisk) {
      navigation.alert({
        title: msg('storage.unreadTitle'),
        text: [msg('storage.unread')],
        offersReload: true,
      });
    } else if (before) table.notice.value = [text];
    // From the start, the status line says so and leaves the band to the first hand.
    else if (status !== 'practice') announce(text);
    before = status;
  };
  effect(() => {
    const status = store.status.value;
    const hasBegun = before !== undefined || navigation.place.value.scene !== 'notice';
    if (hasBegun && status !== before) untracked(() => tellStatus(status));
  });
}
