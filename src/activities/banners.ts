import type { Coaching } from '../coach/coaching.ts';
import type { Note } from '../coach/hint.ts';
import { handValue, hasBlackjack, isEvenMoney, isTwoCard21, type TableView } from '../engine/index.ts';
import { type Message, msg, sentences } from '../text/message.ts';
import type { Banner } from './activity.ts';

// What any activity may say about a round.

export const prompt = (...text: Message[]): Banner => ({ look: 'prompt', text });
export const advice = (note: Note): Banner => ({ look: 'advice', ...note, byHand: true });

/** Even money is one payment to the player, though the engine settles it as a hand and a side bet. */
export const tookEvenMoney = ({ rules, hands, insurance }: TableView): boolean =>
  insurance !== null && isEvenMoney(rules, hands);

export function resultTitle(view: TableView): Message {
  const { hands, dealer, insurance, net } = view;
  if (tookEvenMoney(view)) return msg('result.evenMoney', { net });
  if (net > 0) return msg(hasBlackjack(hands) ? 'result.blackjack' : 'result.win', { net });
  if (net === 0) return msg(hands.every((hand) => hand.outcome === 'tie') ? 'result.tie' : 'result.even');
  if (isTwoCard21(dealer)) return msg('result.dealerBlackjack', { net });
  const only = hands.length === 1 && !insurance ? hands[0]!.outcome : null;
  if (only === 'bust' || only === 'surrender') return msg(`result.${only}`, { net });
  return msg('result.lose', { chips: -net });
}

/** `coaching` takes the place of the lesser details. */
export function resultBanner(view: TableView, coaching?: Coaching | null): Banner {
  const { net, dealer, insurance, hands, shoe } = view;
  const sideBet = tookEvenMoney(view) ? null : insurance?.net;
  const isPlainTie = hands.length === 1 && hands[0]!.outcome === 'tie' && !insurance;
  return {
    look: net > 0 ? (hasBlackjack(hands) ? 'blackjack' : 'win') : net < 0 ? 'loss' : 'tie',
    title: resultTitle(view),
    text: sentences(
      net >= 0 && isTwoCard21(dealer) && msg('result.dealerHasBlackjack'),
      sideBet ? msg('result.insurance', { net: sideBet }) : null,
      coaching?.brief,
      !coaching && handValue(dealer).total > 21 && msg('result.dealerBusts'),
      !coaching && isPlainTie && msg('result.betReturned'),
      shoe.dealt === 0 && msg('result.freshShoe'),
    ),
    spoken: coaching ?? undefined,
  };
}

export function insuranceOffer({ hands, rules }: TableView): Banner {
  const { bet } = hands[0]!;
  const note = isEvenMoney(rules, hands)
    ? {
        title: msg('insurance.evenMoneyTitle'),
        text: [msg('insurance.evenMoneyOffer', { sure: bet, blackjack: bet * 1.5 })],
      }
    : { title: msg('insurance.title'), text: [msg('insurance.offer', { cost: bet / 2 })] };
  return { look: 'advice', ...note, spoken: note };
}

/** Until the first move after it, a lost side bet is worth a word. */
export function insuranceLost({ insurance, hands }: TableView): Message | null {
  const isFresh = hands.length === 1 && hands[0]!.cards.length === 2;
  return insurance?.net && isFresh ? msg('insurance.lost', { net: insurance.net }) : null;
}
