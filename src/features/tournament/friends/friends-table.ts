import type { Action, Banner, Controls, Shown, Told } from '../../../table/activity.ts';
import { type Message, msg } from '../../../text/message.ts';
import { nameOf } from '../players.ts';
import { asSentence, type Circumstances } from '../table/banner.ts';
import { exitLines } from '../table/exit-words.ts';
import type { Decision } from '../table/felt/room-felt.tsx';
import { readingTime } from '../table/reading-time.ts';
import { resultsOf } from '../table/standings.ts';
import type { State } from '../table/tournament-game.ts';
import { choice, type Leaving, TournamentTable } from '../table/tournament-table.ts';
import { friendInTurn, friendsBanner, isEnding, narrateFriends } from './turn-words.ts';

/** To read that the rivals play on, or to skip it. */
const BEFORE_WATCHING_MS = 1500;

/** A tournament that several people share, as the table shows it. */
export class FriendsTable extends TournamentTable {
  override controls(shown: Shown): Controls {
    const [{ view, moving }, controls] = [shown, super.controls(shown)];
    const state = this.played.state.value;
    if (view.player >= state.tournament.people) return this.whileWatching(controls, state);
    if (controls.type !== 'betting') return controls;
    // A bet changed during an animation could be the next person's.
    return moving
      ? choice('none', [])
      : { ...controls, label: msg('tactic.bet', { bet: controls.bets.total(view) }) };
  }

  override describe(shown: Shown): Message[][] {
    const { turn } = this.decisionAt(shown);
    const whose =
      turn && msg(shown.view.phase === 'empty' ? 'turn.sayBet' : 'turn.sayPlay', { name: nameOf(turn) });
    return [...(whose ? [[asSentence(whose)]] : []), ...super.describe(shown)];
  }

  override narrate(told: Told): Message[] {
    return [...super.narrate(told), ...narrateFriends(told.event, told.view, this.seatsAt(told.view))];
  }

  protected override decisionAt(shown: Shown): Decision {
    const [{ view, underWay }, { record }] = [shown, this.played.state.value];
    return {
      ...super.decisionAt(shown),
      turn: friendInTurn(shown, this.seatsAt(view)),
      showsResults: view.phase === 'over' && underWay !== 'shoeShuffled' && !(record && isEnding(shown)),
    };
  }

  protected override bannerOfPlay(shown: Shown, circumstances: Circumstances): Banner | null {
    return friendsBanner(shown, circumstances);
  }

  protected override timeForResult({ view }: Shown, isLarge: boolean): number {
    const seats = this.seatsAt(view);
    return readingTime({ text: exitLines(seats) }, isLarge, resultsOf(view, seats).length);
  }

  /** Nobody gives up alone. */
  protected override leaving(state: State): Leaving {
    const confirm = { label: msg('turn.endNow'), run: () => this.played.abandon(state) };
    return { offer: msg('turn.end'), question: msg('turn.endAsk'), confirm };
  }

  /** Only rivals are left. Skipping is offered all through a round, since its absence would tell that it is the last. */
  private whileWatching(controls: Controls, state: State): Controls {
    if (controls.type === 'choice') return controls;
    const run = async (): Promise<void> =>
      state.record ? void (this.cardWaits.value = false) : this.played.watch(state, 'all');
    const extras: Action[] = [{ label: msg('turn.skip'), run, isQuick: true }];
    return controls.type === 'pause'
      ? { ...controls, extras }
      : { type: 'pause', ms: BEFORE_WATCHING_MS, goOn: () => this.played.watch(state, 'next'), extras };
  }
}
