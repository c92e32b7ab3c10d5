import { signal } from '@preact/signals';
import type { Card } from '../../../core/engine/index.ts';
import { sha256Hex } from '../../../core/engine/random.ts';
import { figuresOf, SEAT_OF_PLAYER } from '../../../core/tournament/rooms.ts';
import { exitsOf, isOver, orderOf, placesOf, pursesAfter } from '../../../core/tournament/standings.ts';
import type { Tournament } from '../../../core/tournament/types.ts';
import type { Store } from '../../../platform/storage/store.ts';
import type { Shown } from '../../../table/activity.ts';
import { isBigBet } from '../../../table/figures/mood.ts';
import {
  handTopics,
  type Speaker,
  type Topic,
  type Topics,
  topicsFor,
} from '../../../table/remarks/occasions.ts';
import { lastMeeting, type Meeting } from '../rivals/meetings.ts';
import { stakeAt } from './stakes.ts';
import type { State } from './tournament-game.ts';

/** At least so many chips, and this share of the purse. */
const HEAVY_LOSS = { chips: 150, share: 1 / 3 };
/** At most. It is worth a word only where much hangs on it. */
const SMALL_BET = { chips: 25, share: 0.05 };

/** As it stood after so many rounds. */
const after = (tournament: Tournament, count: number): Tournament => ({
  ...tournament,
  rounds: tournament.rounds.slice(0, count),
});

function leaderOf(tournament: Tournament): number | null {
  const places = placesOf(tournament);
  return places.indexOf(1) === places.lastIndexOf(1) ? places.indexOf(1) : null;
}

function betTopics(speaker: Speaker, tournament: Tournament, index: number): Topic[] {
  const bets = tournament.rounds[index]?.spots ?? tournament.bets;
  const bet = bets.find(({ player }) => player === speaker.player)?.bet;
  if (!bet) return [];
  const purse = pursesAfter(tournament, index)[speaker.player]!;
  return topicsFor(speaker, {
    bigBet: isBigBet(bet, purse),
    smallBet: stakeAt(tournament, index).isNow && bet <= Math.min(SMALL_BET.chips, purse * SMALL_BET.share),
  });
}

function stakeTopics(speaker: Speaker, tournament: Tournament, index: number): Topic[] {
  const { kind, isNow, isDuel } = stakeAt(tournament, index);
  const isNewDuel = isDuel && index < tournament.format.rounds && orderOf(tournament, index - 1).length > 2;
  return topicsFor(speaker, { cut: kind === 'cut' && isNow, duel: isNewDuel || (isDuel && isNow) });
}

function resultTopics(speaker: Speaker, tournament: Tournament, index: number): Topic[] {
  const [{ player }, before, now] = [speaker, after(tournament, index), after(tournament, index + 1)];
  const [had, has] = [pursesAfter(now, index)[player]!, pursesAfter(now, index + 1)[player]!];
  const [exit, leader, isFirst] = [exitsOf(now)[player], leaderOf(now), placesOf(now)[player] === 1];
  // The second of two winners has not won it all, and whoever is left first without a chip has not lost.
  if (exit) return topicsFor(speaker, exit.how === 'won' ? { win: leader === player } : { out: !isFirst });
  // The first round's lead is no news, and nobody crows over a player who has just gone out.
  const isNews = index > 0 && !isOver(now) && leader !== leaderOf(before);
  return topicsFor(speaker, {
    heavyLoss: had - has >= Math.max(HEAVY_LOSS.chips, had * HEAVY_LOSS.share),
    lead: isNews && leader === player,
    leadLost: isNews && leaderOf(before) === player && !isFirst,
  });
}

/** What a tournament's rivals could remark on, as far as it has been shown. */
export class RivalTopics {
  private readonly store: Store;
  /** Read only when there is a greeting to give. */
  private readonly meetings = signal<Map<Card, Meeting | null> | null>(null);
  private hasAsked = false;

  constructor(store: Store) {
    this.store = store;
  }

  at({ tournament, index, record }: State, { view, moving }: Shown): Topics {
    // Cards are of the latest round, though its sweeping has begun.
    const round = view.phase === 'empty' ? index : Math.max(0, tournament.rounds.length - 1);
    // The last round's cards may still lie there, as this one is about to be told.
    const showsResult =
      view.phase === 'over' && view.purses.join() === tournament.rounds[round]?.purses?.join();
    const topicsOf = (speaker: Speaker): Topic[] => {
      const hand = record ? [] : handTopics(speaker, view);
      if (showsResult) return [...resultTopics(speaker, tournament, round), ...hand];
      if (moving || record || view.phase === 'over') return [];
      // A hand that is already decided is later news than its bet.
      if (view.phase !== 'empty') return hand.length > 0 ? hand : betTopics(speaker, tournament, round);
      if (round === 0) return this.greetings(speaker, tournament);
      return [...betTopics(speaker, tournament, round), ...stakeTopics(speaker, tournament, round)];
    };
    const figures = figuresOf(tournament);
    const topics = orderOf(tournament, round).flatMap((player) => {
      const figure = figures[player];
      return figure ? topicsOf({ player, seat: SEAT_OF_PLAYER[player]!, figure }) : [];
    });
    return { game: sha256Hex(`remarks\n${tournament.seed}`).slice(0, 8), round, topics };
  }

  private greetings(speaker: Speaker, { people, rivals }: Tournament): Topic[] {
    // Among friends, a memory would be of nobody in particular.
    if (!this.hasAsked) void this.readMeetings(people > 1 ? [] : rivals);
    this.hasAsked = true;
    if (!this.meetings.value) return [];
    const result = this.meetings.value.get(speaker.figure)?.result;
    return topicsFor(speaker, {
      wasAhead: result === 'behind',
      wasBehind: result === 'ahead',
      greeting: true,
    });
  }

  /** If the record can't be read, they greet the player as strangers. */
  private async readMeetings(figures: readonly Card[]): Promise<void> {
    const found = await Promise.all(
      figures.map((figure) => lastMeeting(this.store, figure).catch(() => null)),
    );
    this.meetings.value = new Map(figures.map((figure, index) => [figure, found[index]!]));
  }
}
