import { effect, untracked } from '@preact/signals';
import type { SaveStatus } from '../storage/database.ts';
import type { Replacement } from '../storage/saved-game.ts';
import { type Message, msg } from '../text/message.ts';
import type { TableController, TableServices } from './controller.ts';

/**
 * Tells the player, once each time, when saving stops or starts again and when something has been set aside.
 * `opening` is how the stored game was found, if it was.
 */
export function tellStorageNews(
  { store, navigation }: TableServices,
  table: TableController,
  announce: (line: Message) => void,
  opening: Replacement | undefined,
): void {
  const tellOf = ({ wasDamaged, roundsKept, cause }: Replacement): void => {
    if (wasDamaged) navigation.alert({ title: msg('storage.damagedTitle'), text: [msg('storage.damaged')] });
    if (roundsKept === 0) return;
    const text = [
      msg(cause === 'opened' ? 'storage.opened' : 'storage.caughtUp'),
      msg('storage.kept', { rounds: roundsKept }),
    ];
    navigation.alert({ title: msg('storage.keptTitle'), text });
  };
  if (opening) tellOf(opening);
  store.game.replaced.on(tellOf);

  let before: SaveStatus | undefined;
  const tellStatus = (status: SaveStatus): void => {
    const text = msg(`storage.${status}`);
    if (status === 'saved') {
      if (before) announce(msg('storage.resumed'));
    } else if (status === 'newer' || status === 'notUpdated') {
      navigation.alert({ title: msg(`storage.${status}Title`), text: [text], offersReload: true });
    } else if (status === 'failing' && !before && !opening) {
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
