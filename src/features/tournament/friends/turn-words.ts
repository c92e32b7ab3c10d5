import type { GameEvent, TableView } from '../../../core/engine/index.ts';
import type { Banner, Shown } from '../../../table/activity.ts';
import { insuranceLost, insuranceOffer, tookEvenMoney } from '../../../table/banners.ts';
import { change } from '../../../table/narration.ts';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { cardName, totalName } from '../../../text/names.ts';
import { nameOf } from '../players.ts';
import {
  asSentence,
  betLines,
  type Circumstances,
  goingOutLines,
  headingFor,
  roundLine,
  twoWinLine,
} from '../table/banner.ts';
import { exitLines } from '../table/exit-words.ts';
import { rivalWhoMatters } from '../table/stakes.ts';
import { resultsOf, type RoomSeats, type Standing } from '../table/standings.ts';

// What the table says where several people share it. Everyone goes by name.

/** The friend whose bet or move it is, as far as the retelling has come. */
export function friendInTurn({ view, moving }: Shown, { standings }: RoomSeats): Standing | null {
  const isTurn = view.phase === 'empty' ? !moving : view.spots[view.turn ?? -1]?.player === view.player;
  return standings.find(({ player, friend }) => isTurn && friend && player === view.player) ?? null;
}

function standingLine({ standings, stake }: RoomSeats, own: Standing): Message {
  const others = standings.filter((each) => each !== own);
  const rival = rivalWhoMatters(stake, others, ({ chips }) => chips);
  const lead = own.chips - rival.chips;
  const side = lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level';
  return msg('turn.standing', { place: own.place, side, gap: Math.abs(lead), name: nameOf(rival) });
}

function bettingBanner(who: Standing, circumstances: Circumstances): Banner {
  const { index, format, seats, coaching } = circumstances;
  const [name, heading] = [nameOf(who), headingFor(circumstances)?.title];
  const stake = heading && asSentence(heading);
  const standing = index > 0 && standingLine(seats, who);
  const spoken = {
    title: msg('turn.sayBet', { name }),
    text: sentences(
      coaching?.brief,
      index < format.rounds && asSentence(roundLine(index, format)),
      stake,
      twoWinLine(circumstances),
      standing,
      ...goingOutLines(seats),
      ...betLines(seats.standings),
    ),
  };
  const text = coaching
    ? [coaching.brief]
    : sentences(
        msg('turn.bet'),
        standing,
        twoWinLine(circumstances) ||
          (seats.stake.isNow && (seats.stake.kind === 'cut' ? asSentence(msg('cut.statusNow')) : stake)),
      );
  return { look: 'occasion', title: name, text, spoken };
}

function moveBanner(view: TableView, who: Standing, { coaching, need }: Circumstances): Banner {
  const name = nameOf(who);
  if (view.phase === 'insurance') {
    const { title, text } = insuranceOffer(view);
    const spoken = {
      title: msg('turn.named', { name, words: title! }),
      text: sentences(coaching?.brief, ...text),
    };
    return { look: 'occasion', title: name, text: [title!, ...text], spoken };
  }
  const text = coaching ? [coaching.brief] : sentences(need ?? msg('turn.play'), insuranceLost(view));
  return { look: 'occasion', title: name, text, spoken: coaching ?? (need ? { text: [need] } : undefined) };
}

/** A round's results have a strip of their own, so until the end its banner is only spoken. */
export function friendsBanner(shown: Shown, circumstances: Circumstances): Banner | null {
  const [{ view, moving }, { seats, ending }] = [shown, circumstances];
  if (view.phase === 'over') {
    if (!ending || !isEnding(shown)) return { look: 'prompt', text: [], spoken: { text: exitLines(seats) } };
    const { title, detail, isWon } = ending;
    return {
      look: isWon ? 'victory' : 'defeat',
      title,
      text: [detail],
      spoken: { title, text: [detail] },
    };
  }
  const who = friendInTurn(shown, seats);
  if (who)
    return view.phase === 'empty' ? bettingBanner(who, circumstances) : moveBanner(view, who, circumstances);
  if (moving || view.phase !== 'empty') return null;
  const words = {
    title: msg('turn.rivalsPlayOn'),
    text: [asSentence(roundLine(circumstances.index, circumstances.format))],
  };
  return { look: 'occasion', ...words, spoken: words };
}

/** Of a tournament's last round: its result has been told. */
export const isEnding = ({ moving, underWay }: Shown): boolean => !moving || underWay === 'ending';

/** What a screen reader hears of an event that is one person's, since the table's own words would not say whose. */
export function narrateFriends(event: GameEvent, view: TableView, seats: RoomSeats): Message[] {
  if (event.type === 'roundEnded')
    return resultsOf(view, seats).map(({ who, own: { net, chips } }) =>
      msg('turn.sayResult', { name: nameOf(who), change: change(net), chips }),
    );
  const spot = 'spot' in event ? view.spots[event.spot] : undefined;
  const who = seats.standings.find(({ player }) => player === spot?.player);
  if (!spot || !who?.friend) return [];
  const name = nameOf(who);
  if (event.type === 'turnStarted')
    return [
      msg('say.total', { total: totalName(spot.hands[event.hand]!.cards) }),
      asSentence(msg('turn.sayPlay', { name })),
    ];
  if (event.type === 'insuranceOffered')
    return [msg('say.hand', { hand: name, cards: spot.hands[0]!.cards.map(cardName) })];
  if (event.type !== 'insuranceSettled' || tookEvenMoney(view.rules, spot)) return [];
  const words = msg(event.net > 0 ? 'say.insuranceWins' : 'say.insuranceLoses', {
    chips: Math.abs(event.net),
  });
  return [msg('turn.named', { name, words })];
}
