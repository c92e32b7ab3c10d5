import { pointsOf, type RoundMove, type TableView } from '../../engine/index.ts';
import { Pacer } from '../../strategy/odds/work.ts';
import type { Work } from '../../strategy/types.ts';
import { AfterRound } from './after-round.ts';
import { DEALER_ENDS, dealerChances, ONE_BET } from './endless-table.ts';
import { hintsChance } from './estimate.ts';
import { isLate, type Position } from './position.ts';
import { choosesMoves, type Seat, seatsOf } from './seats.ts';

export interface MoveChance {
  move: RoundMove;
  chance: number;
}

const ENDS = DEALER_ENDS.length;
/** What leaving the chart must add to the chance: more while other rounds follow, which are only estimated. */
const LEAST_GAIN = { last: 0.002, late: 0.005, early: 0.015 };
/** Each who may insure doubles the work, so where more than these choose their moves the later ones are taken to decline. */
const MOST_ANSWERING = 3;
/** In a `Pacer`'s terms. */
const EFFORT = { leaf: 150, estimate: 20_000 };

/** A small gain counts near 0 and near 1, so a certain win is never put at risk. */
function beatsChart(position: Position, chance: number, byChart: number): boolean {
  if (chance <= byChart) return false;
  const usual = LEAST_GAIN[position.roundsLeft === 1 ? 'last' : isLate(position) ? 'late' : 'early'];
  return chance - byChart > Math.min(usual, chance / 10, 1 - chance) + 1e-9;
}

/** A seat that a later choice can depend on. Each of its nodes has a chance for each of the players who are followed. */
interface Turn extends Seat {
  column: number;
  /** For each leaf and each of the dealer's ends, its part of an index into the results. */
  offsets: number[][];
  values: Float64Array;
  /** The index that the turns before this one have made, for each of the dealer's ends. */
  before: Int32Array;
}

/** The rest of one round, summed exactly: every card, and every answer by those who choose their moves. */
class RestOfRound {
  private readonly position: Position;
  private readonly players: number[];
  private readonly after: AfterRound;
  private readonly turns: Turn[] = [];
  /** Each seat's possible profits. One of each makes an index, with each seat's worth so many as its `stride`. */
  private readonly digits: { player: number; stride: number; profits: number[] }[] = [];
  private readonly chances: Float64Array;
  /** For each of the dealer's ends, how the seats that are no turns can do, with the chance of that and of the end. */
  private rest: { offset: number; chance: number }[][];
  private readonly pacer = new Pacer();

  constructor(position: Position, view: TableView, players: number[], insures: boolean[]) {
    this.position = position;
    this.players = players;
    this.after = new AfterRound(position, hintsChance);
    const hasPeeked = view.rules.holeCard && view.phase === 'playing';
    const ends = dealerChances(view.rules, pointsOf(view.dealer[0]!), hasPeeked);
    this.rest = ends.map((chance) => (chance > 0 ? [{ offset: 0, chance }] : []));
    const seats = seatsOf(position, view, insures);
    const lastChooser = seats.findLastIndex(({ chooses }) => chooses);
    let stride = 1;
    seats.forEach((seat, index) => {
      const { player, tree, root } = seat;
      const profits = [...new Set(tree.leaves.flatMap((leaf) => leaf.profits.byEnd))];
      const offsetsOf = (byEnd: readonly number[]): number[] =>
        byEnd.map((each) => profits.indexOf(each) * stride);
      if (index <= lastChooser && tree.branches.length > 0) {
        const offsets = tree.leaves.map((leaf) => offsetsOf(leaf.profits.byEnd));
        const values = new Float64Array(tree.size * players.length);
        this.turns.push({
          ...seat,
          column: players.indexOf(player),
          offsets,
          values,
          before: new Int32Array(ENDS),
        });
      } else
        this.addToRest(
          tree.reach(root).map(({ profits: { byEnd }, chance }) => ({ offsets: offsetsOf(byEnd), chance })),
        );
      this.digits.push({ player, stride, profits });
      stride *= profits.length;
    });
    this.chances = new Float64Array(stride * players.length).fill(-1);
  }

  /** The chance of each of the players. */
  *solve(): Work<Float64Array> {
    const { length } = this.players;
    const [first] = this.turns;
    if (!first) {
      const chances = new Float64Array(length);
      this.settle(new Int32Array(ENDS), Array<number>(ENDS).fill(0), chances, 0);
      return chances;
    }
    yield* this.solveTurn(0);
    return first.values.subarray(first.root * length, (first.root + 1) * length);
  }

  /** Once it is solved, for the first of the players, whose turn it is. The chart's move comes first. */
  moves(): MoveChance[] {
    const { tree, root, values } = this.turns[0]!;
    const { children, moves } = tree.branches.find(({ node }) => node === root)!;
    return moves!.map((move, index) => ({ move, chance: values[children[index]! * this.players.length]! }));
  }

  private addToRest(leaves: { offsets: number[]; chance: number }[]): void {
    this.rest = this.rest.map((others, end) => {
      const chances = new Map<number, number>();
      for (const { offsets, chance } of leaves)
        chances.set(offsets[end]!, (chances.get(offsets[end]!) ?? 0) + chance);
      return others.flatMap((other) =>
        [...chances].map(([offset, chance]) => ({
          offset: other.offset + offset,
          chance: other.chance * chance,
        })),
      );
    });
  }

  private *solveTurn(index: number): Work<void> {
    const { length } = this.players;
    const turn = this.turns[index]!;
    const { tree, offsets, values, before } = turn;
    const next = this.turns[index + 1];
    for (let leaf = 0; leaf < offsets.length; leaf++) {
      const start = tree.leaves[leaf]!.node * length;
      if (next) {
        for (let end = 0; end < ENDS; end++) next.before[end] = before[end]! + offsets[leaf]![end]!;
        yield* this.solveTurn(index + 1);
        for (let column = 0; column < length; column++)
          values[start + column] = next.values[next.root * length + column]!;
      } else this.settle(before, offsets[leaf]!, values, start);
      if (this.pacer.shouldPause()) yield;
    }
    this.choose(turn);
  }

  /** Works up from the leaves. */
  private choose({ tree, values, column: own }: Turn): void {
    const { length } = this.players;
    for (const { node, children, chances } of tree.branches) {
      let chosen = children[0]!;
      if (!chances) {
        for (const child of children)
          if (values[child * length + own]! > values[chosen * length + own]! + 1e-12) chosen = child;
        if (!beatsChart(this.position, values[chosen * length + own]!, values[children[0]! * length + own]!))
          chosen = children[0]!;
      }
      for (let column = 0; column < length; column++) {
        let value = chances ? 0 : values[chosen * length + column]!;
        if (chances)
          for (let index = 0; index < children.length; index++)
            value += chances[index]! * values[children[index]! * length + column]!;
        values[node * length + column] = value;
      }
    }
  }

  /** Writes everyone's chance into `values`, once every turn has reached a leaf. */
  private settle(before: Int32Array, offsets: number[], values: Float64Array, start: number): void {
    const { chances } = this;
    const { length } = this.players;
    for (let column = 0; column < length; column++) values[start + column] = 0;
    for (let end = 0; end < ENDS; end++) {
      for (const { offset, chance } of this.rest[end]!) {
        const index = before[end]! + offsets[end]! + offset;
        if (chances[index * length]! < 0) this.estimate(index);
        for (let column = 0; column < length; column++)
          values[start + column]! += chance * chances[index * length + column]!;
      }
    }
    this.pacer.spend(EFFORT.leaf * length);
  }

  private estimate(index: number): void {
    const { after, players, position } = this;
    for (const { player, stride, profits } of this.digits)
      after.nets[player] =
        (position.bets[player]! * profits[Math.floor(index / stride) % profits.length]!) / ONE_BET;
    players.forEach(
      (player, column) => (this.chances[index * players.length + column] = after.chance(player)),
    );
    this.pacer.spend(EFFORT.estimate);
  }
}

/** Declining and insuring, for the spot at `turn`, once all who are asked after it have answered. Each is by player. */
function* insuranceChances(
  position: Position,
  view: TableView,
  players: number[],
  turn: number,
  insures: boolean[],
): Work<Float64Array[]> {
  const answering = players.length > MOST_ANSWERING ? [] : players;
  const next = view.spots.findIndex(
    ({ player, bet }, index) => index > turn && answering.includes(player) && view.purses[player]! >= bet / 2,
  );
  const answers: Float64Array[] = [];
  for (const answer of [false, true]) {
    const answered = insures.with(turn, answer);
    if (next < 0) answers.push(yield* new RestOfRound(position, view, players, answered).solve());
    else {
      const [declined, insured] = yield* insuranceChances(position, view, players, next, answered);
      const column = players.indexOf(view.spots[next]!.player);
      answers.push(beatsChart(position, insured![column]!, declined![column]!) ? insured! : declined!);
    }
  }
  return answers;
}

/** Each legal move's chance of winning, for the player to act. The best comes first: the chart's, unless another beats it. */
export function* moveChances(position: Position, view: TableView): Work<MoveChance[]> {
  const { toAct } = position;
  const toPlay = view.phase === 'playing' ? view.spots.slice(view.turn!) : view.spots;
  const others = toPlay
    .map(({ player }) => player)
    .filter((player) => player !== toAct && choosesMoves(position, player));
  const players = [toAct, ...others];
  const insures = view.spots.map(() => false);
  let moves: MoveChance[];
  if (view.phase === 'playing') {
    const round = new RestOfRound(position, view, players, insures);
    yield* round.solve();
    moves = round.moves();
  } else {
    const answers = yield* insuranceChances(position, view, players, view.turn!, insures);
    moves = (['decline', 'insure'] as const).map((move, index) => ({ move, chance: answers[index]![0]! }));
  }
  const highest = moves.reduce((one, other) => (other.chance > one.chance + 1e-12 ? other : one));
  const best = beatsChart(position, highest.chance, moves[0]!.chance) ? highest : moves[0]!;
  return [best, ...moves.filter((each) => each !== best)].map(({ move, chance }) => ({
    move,
    chance: Math.min(1, chance),
  }));
}
