import type { Work } from '../../strategy/types.ts';
import { EndlessTable, type ModelHand, twoCards } from './endless-table.ts';
import { PLAYER_COUNT } from './position.ts';

/** A power of two. */
export const SAMPLE_COUNT = 4096;
const SAMPLES_PER_PAUSE = 128;

/** Rounds of one room's table, each with one dealer for all. The lists are by `sample * PLAYER_COUNT + player`. */
export interface SampleRounds {
  table: EndlessTable;
  /** The result in bets, of the same cards played three ways. */
  byChart: Float32Array;
  withoutSecondBet: Float32Array;
  withSecondBet: Float32Array;
  /** From 0 up to 1, in place of a rival's own chance. */
  luck: Float32Array;
}

const samplesByRoom = new Map<number, SampleRounds>();

/** Always the same ones, so that a position always gets the same answer. */
export function* sampleRounds(room: number): Work<SampleRounds> {
  const known = samplesByRoom.get(room);
  if (known) return known;
  const table = new EndlessTable(room);
  const list = (): Float32Array => new Float32Array(SAMPLE_COUNT * PLAYER_COUNT);
  const samples = { table, byChart: list(), withoutSecondBet: list(), withSecondBet: list(), luck: list() };
  for (let sample = 0; sample < SAMPLE_COUNT; sample++) {
    table.shuffle(-1 - sample);
    const upcard = table.draw();
    const end = table.dealerEnd(upcard);
    for (let index = sample * PLAYER_COUNT; index < (sample + 1) * PLAYER_COUNT; index++) {
      const deal = (canMatchBet: boolean): ModelHand => {
        table.shuffle(index);
        return twoCards(table.draw(), table.draw(), upcard, canMatchBet);
      };
      samples.byChart[index] = table.play(deal(true), end);
      samples.withoutSecondBet[index] = table.play(deal(false), end);
      const hand = deal(true);
      samples.withSecondBet[index] = table.play(hand, end, table.secondBet(hand));
      samples.luck[index] = table.random();
    }
    if (sample % SAMPLES_PER_PAUSE === 0) yield;
  }
  samplesByRoom.set(room, samples);
  return samples;
}
