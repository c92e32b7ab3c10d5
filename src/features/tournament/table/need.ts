import {
  type Card,
  handInPlay,
  isTwoCard21,
  legalMoves,
  spotInPlay,
  tableView,
} from '../../../core/engine/index.ts';
import { compare, profit } from '../../../core/engine/settle.ts';
import type { Tournament } from '../../../core/tournament/types.ts';
import { type Message, msg } from '../../../text/message.ts';
import { currentLocale } from '../../../text/translate.ts';
import { nameOf, type Player } from '../players.ts';
import { dealersHands, pursesIf } from './showdown.ts';
import { endingIf, stakeAt } from './stakes.ts';

// What the hand in play must do in a deciding round, by arithmetic on the cards that are face up. It gives no odds.

/** Whether the hands that are still to be played, each on the bet that it has now, go the player's way. */
type Luck = 1 | -1;

/** What the hand in play wins or loses against the dealer's cards. */
type Net = (dealer: Card[]) => number;

const anyOf = (totals: number[]): string =>
  new Intl.ListFormat(currentLocale(), { type: 'disjunction' }).format(totals.map(String));

/** Null unless the round ends in a cut or is the last. */
export function needIn(tournament: Tournament, everyone: Player[]): Message | null {
  const [{ game }, index] = [tournament, tournament.rounds.length - 1];
  const stake = stakeAt(tournament, index);
  if (!stake.isNow) return null;
  const [view, round] = [tableView(game), game.round!];
  const [{ player }, own] = [spotInPlay(round), handInPlay(round)];
  const hands = round.spots.flatMap((spot) => spot.hands.map((hand) => ({ hand, whose: spot.player })));
  const toCome = hands
    .slice(hands.findIndex(({ hand }) => hand === own) + 1)
    .filter(({ hand }) => !hand.outcome && (hand.wasSplit || !isTwoCard21(hand.cards)));
  const netOf = (hand: typeof own, dealer: Card[]): number =>
    profit(game.rules, hand.bet, compare(hand, dealer));

  function fateIf(dealer: Card[], net: Net, luck: Luck, loser?: number): 'enough' | 'tie' | 'short' {
    const purses = pursesIf(view, dealer);
    purses[player]! += net(dealer) - netOf(own, dealer);
    for (const { hand, whose } of toCome) {
      const sign = whose === player ? luck : whose === loser ? -1 : -luck;
      purses[whose]! += sign * hand.bet - netOf(hand, dealer);
    }
    const { won, out } = endingIf(tournament, index, purses);
    return out.includes(player) ? 'short' : stake.kind === 'cut' || won.includes(player) ? 'enough' : 'tie';
  }

  const all = dealersHands(view);
  const beatable = all.filter(([total]) => total !== 21 && total !== 'blackjack');
  const isEnough = (net: Net, among = all, loser?: number): boolean =>
    among.every(([, dealer]) => fateIf(dealer, net, -1, loser) === 'enough');
  const hasHope = (net: Net, among = all): boolean =>
    among.some(([, dealer]) => fateIf(dealer, net, 1) !== 'short');
  const standing =
    (cards: readonly Card[]): Net =>
    (dealer) =>
      netOf({ ...own, cards }, dealer);
  const [{ bet }, stand] = [own, standing(own.cards)];

  function fact(): Message {
    if (isEnough(() => -bet)) return msg('need.nothing');
    if (isEnough(stand)) return msg('need.stand');
    if (legalMoves(game).includes('surrender') && isEnough(() => -bet / 2)) return msg('need.surrender');
    if (!hasHope(stand)) {
      const [total] = all.find(([each, cards]) => typeof each === 'number' && hasHope(standing(cards))) ?? [];
      if (typeof total === 'number') return msg('need.total', { total });
      const canAdd = legalMoves(game).some((move) => move === 'double' || move === 'split');
      return msg(canAdd && hasHope(() => 2 * bet, beatable) ? 'need.twoBets' : 'need.more', {
        bet,
        twice: 2 * bet,
      });
    }
    if (isEnough(() => bet, beatable)) return msg('need.win');
    const loser = toCome.find(({ whose }) => whose !== player && isEnough(() => bet, beatable, whose));
    if (loser) return msg('need.winAndLoss', { name: nameOf(everyone[loser.whose]!) });
    const good = all.filter((each) => isEnough(stand, [each])).map(([total]) => total);
    const [totals, orBusts] = [good.filter((total) => typeof total === 'number'), good.includes('bust')];
    if (orBusts)
      return totals.length > 0
        ? msg('need.dealerMakesOrBusts', { totals: totals.map(String) })
        : msg('need.dealerBusts');
    if (totals.length > 0) return msg('need.dealerMakes', { totals: anyOf(totals) });
    return msg(hasHope(() => -bet) ? 'need.others' : hasHope(() => 0) ? 'need.noLoss' : 'need.mustWin');
  }

  const words = fact();
  return toCome.length > 0 ? msg('need.asBetsStand', { words }) : words;
}
