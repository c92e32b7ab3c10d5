import { computed, effect, untracked } from '@preact/signals';
import type { Look } from '../../model/looks.ts';
import { TROPHY_IDS, type TrophyId } from '../../model/trophies.ts';
import type { Store } from '../../platform/storage/store.ts';
import type { TableController } from '../../table/controller.ts';
import type { Services } from '../../table/services.ts';
import { explain, type Message, msg, sentences } from '../../text/message.ts';
import type { Cabinet } from './cabinet.ts';
import { rewardOf, trophyName } from './catalogue.ts';
import { TOLD } from './stored.ts';

/** Those that the player has yet to hear of. They are noted on disk as they are taken, so only one tab gets them. */
export async function takeNews(store: Store, { earned }: Cabinet): Promise<TrophyId[]> {
  const value = store.value(TOLD);
  const all = TROPHY_IDS.filter((trophy) => earned.peek()?.has(trophy));
  const untold = ({ told }: { told: string[] }): TrophyId[] => all.filter((trophy) => !told.includes(trophy));
  if (untold(value.current.peek()).length === 0) return [];
  let news: TrophyId[] = [];
  await store.writer.commit(() => [
    value.change((before) => ({ ...before, told: [...before.told, ...(news = untold(before))] })),
  ]);
  return news;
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
  const look = async (): Promise<void> => {
    await cabinet.catchUp();
    const news = isAtRest.peek() ? await takeNews(store, cabinet) : [];
    if (news.length > 0) tell(news);
  };
  return effect(() => {
    if (isAtRest.value) untracked(() => void look().catch(explain));
  });
}

/** Where to find what the news has brought. */
export function whereToLook(news: TrophyId[]): Message {
  const look: Look | undefined = news.length === 1 ? rewardOf(news[0]!) : undefined;
  return look ? msg('trophies.inSettings', { look: msg(`look.${look}`) }) : msg('trophies.inLobby');
}

export const spokenNews = (news: TrophyId[]): Message[] =>
  sentences(
    news.length === 1
      ? msg('trophies.sayEarned', { name: trophyName(news[0]!) })
      : msg('asSentence', { words: msg('trophies.earned', { count: news.length }) }),
    msg('asSentence', { words: whereToLook(news) }),
  );
