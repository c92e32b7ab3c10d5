import { isTwoCard21 } from '../../engine/index.ts';
import { parseTable } from '../../links/table-code.ts';
import { cardList, type RoundRecord } from '../../storage/format.ts';
import { type Message, msg } from '../../text/message.ts';

export const tookEvenMoney = ({ table, spots: [{ insurance, hands }] }: RoundRecord): boolean =>
  insurance > 0 &&
  parseTable(table).blackjackPays === '3:2' &&
  hands.length === 1 &&
  isTwoCard21(cardList(hands[0]!.cards));

/** A word for how the whole round went. */
export function roundResult(record: RoundRecord): Message {
  const {
    net,
    spots: [{ hands }],
  } = record;
  if (tookEvenMoney(record)) return msg('outcome.evenMoney');
  if (hands.length === 1 && net === hands[0]!.net) return msg(`outcome.${hands[0]!.outcome}`);
  return msg(net > 0 ? 'outcome.win' : net < 0 ? 'outcome.loss' : 'outcome.tie');
}
