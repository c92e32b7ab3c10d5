import { computed, effect, signal, untracked } from '@preact/signals';
import type { Look } from '../../model/looks.ts';
import { TROPHY_IDS, type TrophyId } from '../../model/trophies.ts';
import type { Store } from '../../platform/storage/store.ts';
import type { TableController } from '../../table/controller.ts';
import type { Services } from '../../table/services.ts';
import { explain, type Message, msg, sentences } from '../../text/message.ts';
import type { Cabinet } from './cabinet.ts';
import { isForTable, rewardOf, trophyName } from './catalogue.ts';
import { TOLD } from './stored.ts';

/** More than so many at once are only counted. */
export const MOST_NAMED = 3;

/** Those that the player has yet to hear of. They are noted on disk as they are taken, so only one tab gets them. */
export async function takeNews(store: Store, { earned }: Cabinet): Promise<TrophyId[]> {
  const value = store.value(TOLD);
  const all = TROPHY_IDS.filter((trophy) => earned.peek()?.has(trophy));
  const untold = ({ told }: { told: string[] }): TrophyId[] => all.filter((trophy) => !told.includes(trophy));
  if (untold(value.current.peek()).length === 0) return [];
  let news: TrophyId[] = [];
  await store.writer.commit(() => [
    value.change((before) => {
      news = untold(before);
      return { ...before, told: [...before.told, ...news], unseen: [...before.unseen, ...news] };
    }),
  ]);
  return news;
}

/** Those that the player has yet to see on the shelf, which from now on count as seen. */
export async function takeUnseen(store: Store, cabinet: Cabinet): Promise<string[]> {
  await takeNews(store, cabinet);
  const value = store.value(TOLD);
  const { unseen } = value.current.peek();
  if (unseen.length > 0)
    await value.update((all) => ({ ...all, unseen: all.unseen.filter((each) => !unseen.includes(each)) }));
  return unseen;
}

/** Calls `tell` with any news whenever this tab's table comes to rest. Returns the way to stop. */
export function followNews(
  { store, navigation }: Services,
  table: TableController,
  cabinet: Cabinet,
  tell: (news: TrophyId[]) => void,
): () => void {
  const isAtRest = computed(
    () => navigation.isTableInView.value && !table.presenter.moving.value && !table.isBusy.value,
  );
  // The next deal may have begun by the time that the news is noted on disk.
  const waiting = signal<TrophyId[]>([]);
  const look = async (): Promise<void> => {
    await cabinet.catchUp();
    const news = isAtRest.peek() ? await takeNews(store, cabinet) : [];
    if (news.length > 0) waiting.value = [...waiting.peek(), ...news];
  };
  return effect(() => {
    if (!isAtRest.value) return;
    const news = waiting.value;
    if (news.length > 0) waiting.value = [];
    untracked(() => (news.length > 0 ? tell(news) : void look().catch(explain)));
  });
}

/** Where to find what the news has brought. */
export function whereToLook(news: TrophyId[]): Message {
  const look: Look | undefined = news.length === 1 ? rewardOf(news[0]!) : undefined;
  return look ? msg('trophies.inSettings', { look: msg(`look.${look}`) }) : msg('trophies.inLobby');
}

export const spokenNews = (news: TrophyId[]): Message[] =>
  sentences(
    ...(news.length <= MOST_NAMED
      ? news.map((trophy) => msg('trophies.sayEarned', { name: trophyName(trophy) }))
      : [msg('asSentence', { words: msg('trophies.earned', { count: news.length }) })]),
    msg('asSentence', { words: whereToLook(news) }),
  );

/** What the run's latest round has earned, a table's cup first. A won run's card shows these. */
export function earnedLast(store: Store, { earned }: Cabinet): TrophyId[] {
  const { roundsFinished } = store.game.progress.value.save;
  return [...(earned.value ?? [])]
    .flatMap(([trophy, { source, round }]) => (!source && round === roundsFinished ? [trophy] : []))
    .sort((a, b) => Number(isForTable(b)) - Number(isForTable(a)));
}
