import { batch, effect, type Signal, signal, untracked } from '@preact/signals';
import { type Command, type Game, type GameEvent, inRound, tableView } from '../../../core/engine/index.ts';
import { playing } from '../../../core/tournament/play.ts';
import { isOver, playerToAct } from '../../../core/tournament/standings.ts';
import type { Tournament, TournamentEvent } from '../../../core/tournament/types.ts';
import { Emitter } from '../../../platform/emitter.ts';
import type { OpenSave } from '../../../platform/storage/saved-activities.ts';
import type { Staging, Update } from '../../../table/activity.ts';
import type { Services } from '../../../table/services.ts';
import { msg } from '../../../text/message.ts';
import { endingReport } from '../results/reports.ts';
import { playOf } from '../review/choices.ts';
import { type Judgement, judgeInTournament, weighChoice, weighed } from '../review/judge.ts';
import type { SavedTournament, TournamentRecord } from '../schema.ts';
import { isWon, recordOf } from './record.ts';
import { afterStep, openTournament, restored, type Step, withDecision } from './saving.ts';
import { type Showdown, showdownIn } from './showdown.ts';
import { stakeAt } from './stakes.ts';

/** The rivals' next bets are made with a round's end, but shown only when the player moves on. */
export interface State {
  tournament: Tournament;
  save: OpenSave<SavedTournament>;
  /** Of the round on show, and the game as it is shown: without a round, once the last one has been swept away. */
  index: number;
  game: Game;
  /** Once it is over. */
  record: TournamentRecord | null;
  /** In the step that led here. */
  showdown?: Showdown | null;
}

const isOfTheEngine = (event: TournamentEvent): event is Extract<TournamentEvent, GameEvent> =>
  event.type !== 'betPlaced' && event.type !== 'tournamentEnded';

/** Those who bet between the player and the deal. */
function laterBettors(events: TournamentEvent[]): number[] | undefined {
  if (events[0]?.type !== 'betPlaced') return undefined;
  return events
    .slice(1, events.findIndex(isOfTheEngine))
    .flatMap((event) => (event.type === 'betPlaced' ? [event.player] : []));
}

/** One stored tournament, kept in step with other tabs. As in the run, each step is saved and only then is told. */
export class TournamentGame {
  readonly updates = new Emitter<Update>();
  readonly state: Signal<State>;
  private readonly services: Services;
  readonly key: string;

  constructor(services: Services, key: string, save: State['save'], tournament?: Tournament) {
    this.services = services;
    this.key = key;
    this.state = signal(this.stateOf(save, tournament));
  }

  /** Until the function that it gives is called, weighs each decision ahead, and takes up what another tab or a restore saves. */
  follow(): () => void {
    return effect(() => {
      const { save, tournament, record } = this.state.value;
      if (!save.isCurrent) untracked(() => this.takeUp());
      else if (!record) void weighed(this.services.analyst, tournament);
    });
  }

  /** Gives the judgement of a bet or move, if it was made. */
  async play(seen: State, command: Command): Promise<Judgement | undefined> {
    const { analyst, store } = this.services;
    const judgement = await judgeInTournament(analyst, seen.tournament, playOf(command));
    const { tournament, events } = await analyst.finish(playing(seen.tournament, command));
    const isSaved = await this.save(
      seen,
      { ...judgement, tournament, end: isOver(tournament) ? 'played' : undefined },
      events,
    );
    if (!isSaved) return undefined;
    return store.settings.current.peek().coach ? judgement : { ...judgement, coaching: null };
  }

  async giveUp(seen: State): Promise<void> {
    const choice = await weighChoice(this.services.analyst, seen.tournament, 'giveUp');
    await this.save(seen, { tournament: seen.tournament, choice, end: 'gaveUp' }, []);
  }

  nextRound(): void {
    const before = this.state.peek();
    const { bets, rounds } = before.tournament;
    const [game, index] = [{ ...before.game, round: null }, rounds.length];
    const bettors = [...bets.map(({ player }) => player), playerToAct(before.tournament)!];
    batch(() => {
      this.state.value = { ...before, game, index };
      this.updates.emit({
        type: 'played',
        before: before.game,
        game,
        events: [],
        bettors,
        isDecisive: stakeAt(before.tournament, index).isNow,
      });
    });
  }

  async markHelped(game: Game): Promise<void> {
    const { save, tournament, game: current } = this.state.peek();
    if (game !== current) return;
    await save.write((saved) => ({
      state: {
        ...(inRound(game) ? withDecision(saved!, playerToAct(tournament)!, { isHelped: true }) : saved!),
        wasHelped: true,
      },
    }));
  }

  protected stateOf(save: State['save'], tournament = restored(save.state!)): State {
    const { game, rounds } = tournament;
    const record = save.state!.end && recordOf(save.state!);
    return { tournament, save, index: rounds.length - (game.round ? 1 : 0), game, record };
  }

  protected endingOf(record: TournamentRecord): Staging['ending'] {
    return { report: endingReport(record), isWon: isWon(record) };
  }

  /** Does nothing unless the game is still as `seen`: otherwise it would be a move on unseen cards. */
  private async save(seen: State, step: Step, events: TournamentEvent[]): Promise<boolean> {
    const { analyst, store } = this.services;
    const houseEdge = step.end && (await analyst.houseEdge(seen.game.rules));
    if (seen !== this.state.peek()) return false;
    if (!(await seen.save.write((saved) => afterStep(store, saved!, step, houseEdge)))) return false;
    const told = events.filter(isOfTheEngine);
    const showdown = showdownIn(step.tournament, seen.index, tableView(seen.game), told);
    batch(() => {
      const { game, record } = (this.state.value = { ...this.stateOf(seen.save, step.tournament), showdown });
      this.updates.emit({
        type: 'played',
        before: seen.game,
        game,
        events: told,
        bettors: laterBettors(events),
        showdown: showdown?.event,
        ending: record ? this.endingOf(record) : undefined,
      });
    });
    return true;
  }

  private takeUp(): void {
    const { navigation, store } = this.services;
    const save = openTournament(store, this.key);
    if (!save.state) {
      navigation.alert({ title: msg('rooms.title'), text: [msg('tournament.gone')] });
      return void navigation.open('tournaments');
    }
    batch(() => {
      const { game, record } = (this.state.value = this.stateOf(save));
      const notice = save.isFromOtherTab && !record ? msg('storage.caughtUp') : undefined;
      this.updates.emit({ type: 'jumped', game, notice });
    });
  }
}
