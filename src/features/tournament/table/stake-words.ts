import { type Message, msg, sentences } from '../../../text/message.ts';
import { nameOf, type Player } from '../players.ts';
import { isCertain, type Outlook, type Prospect } from './outlook.ts';
import { type DealersTotal, endingKey, type Showdown } from './showdown.ts';
import type { Stake } from './stakes.ts';

export const cutTitle = ({ round, isNow }: Stake): Message =>
  msg(isNow ? 'cut.titleNow' : 'cut.title', { round });

export const fateName = ({ fate }: Prospect): Message => msg(`outlook.${fate}`);

/** What a prospect hangs on, if anything. */
export function conditionOf(
  { fate, only, ifLose, orTie, upTo }: Prospect,
  rival: number,
  named: (player: number) => Message,
): Message | null {
  if (only) return msg('outlook.only', { name: named(rival), ...only });
  if (ifLose)
    return ifLose.length > 1
      ? msg('outlook.ifOthersLose')
      : msg('outlook.ifLoses', { name: named(ifLose[0]!) });
  if (orTie) return msg('outlook.orTie');
  if (upTo !== undefined) return msg('outlook.upTo', { name: named(upTo) });
  return fate === 'depends' ? msg('outlook.upToOthers') : null;
}

/** It names none of the player's own sums, so it changes only when the answer does. */
export function outlookWords({ rival, rows }: Outlook, everyone: Player[], friend?: Message): Message[] {
  const named = (player: number): Message => nameOf(everyone[player]!);
  const name = named(rival);
  function prospectWords(prospect: Prospect): Message {
    const [fate, condition] = [fateName(prospect), conditionOf(prospect, rival, named)];
    if (isCertain(prospect)) return msg('outlook.sayCertain', { fate });
    return condition ? msg('outlook.sayIf', { fate, condition }) : fate;
  }
  const lines = rows.flatMap((row, index) => {
    const own = index === 0 ? 'win' : 'lose';
    const [ifWins, ifLoses] = row.map(prospectWords) as [Message, Message];
    if (JSON.stringify(ifWins) === JSON.stringify(ifLoses))
      return [
        friend
          ? msg('outlook.sayFriendsRow', { friend, own, fate: ifWins })
          : msg('outlook.sayRow', { own, fate: ifWins }),
      ];
    return [
      { own, name, theirs: 'win', fate: ifWins },
      { own, name, theirs: 'lose', fate: ifLoses },
    ].map((values) =>
      friend ? msg('outlook.sayFriend', { friend, ...values }) : msg('outlook.say', values),
    );
  });
  return sentences(...lines, !rows.flat().every(isCertain) && msg('outlook.plain'));
}

export const showdownTitle = ({ kind }: Showdown): Message => msg(`showdown.${kind}`);

export const totalName = (total: DealersTotal): Message | string =>
  typeof total === 'number' ? String(total) : msg(`showdown.${total}`);

/** A sentence for each way that it can end, with all the totals that lead there. */
export function showdownWords({ kind, totals }: Showdown, everyone: Player[]): Message[] {
  const endings = new Map(totals.map((each) => [endingKey(each), each]));
  const named = (some: number[]): Message[] => some.map((player) => nameOf(everyone[player]!));
  return [...endings].flatMap(([key, { players, tied }]) => {
    const alike = totals.filter((each) => endingKey(each) === key).map(({ total }) => totalName(total));
    const values = { totals: alike, names: named(players) };
    return sentences(
      players.length > 0 && msg(kind === 'cut' ? 'showdown.sayOut' : 'showdown.sayWinner', values),
      tied.length > 0 && msg('showdown.sayTie', { totals: alike, names: named(tied) }),
    );
  });
}
