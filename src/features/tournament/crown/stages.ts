import type { Card } from '../../../core/engine/index.ts';
import { CROWN_STAGES } from '../../../core/tournament/rooms.ts';
import { drawFromSeed } from '../../../core/tournament/setup.ts';
import { FIGURES } from '../../../core/tournament/styles.ts';
import { type Message, msg } from '../../../text/message.ts';
import type { StoredSetup } from '../schema.ts';

/** Winning it opens the Crown, which is played by its rules. */
export const CROWN_ROOM = 'royal';

export const CROWN_FELT = 'onyx';

export const FINAL = CROWN_STAGES.length - 1;

/** The seed of an attempt, which draws its line-ups, and one of its stages, from 0. */
export type Stage = NonNullable<StoredSetup['crown']>;

export const stageName = ({ stage }: Stage): Message => msg('crown.stage', { stage });

export const stageTitle = (crown: Stage): Message => msg('crown.title', { stage: stageName(crown) });

/** What a stage says before its first bet. */
export function stageIntro(crown: Stage): { title: Message; text: Message[] } {
  const { rounds, cuts } = CROWN_STAGES[crown.stage]!.format;
  return crown.stage < FINAL
    ? { title: msg('crown.reachDuel'), text: [msg('crown.goal', { cut: cuts[0]!, rounds })] }
    : { title: msg('crown.winDuel'), text: [msg('crown.finalGoal')] };
}

/** By stage. No figure comes twice. */
export function lineUpsOf(seed: string): Card[][] {
  const lots = new Map(FIGURES.map((figure) => [figure, drawFromSeed(seed, `crown ${figure}`)]));
  const drawn = FIGURES.toSorted((a, b) => lots.get(a)! - lots.get(b)!);
  return CROWN_STAGES.map(({ skills }) => drawn.splice(0, skills.length));
}

/** `seed` shuffles the shoes. It is apart from the attempt's, so no line-up or earlier record tells anything of them. */
export const setupOfStage = (crown: Stage, seed: string): StoredSetup => ({
  ...CROWN_STAGES[crown.stage]!,
  rivals: lineUpsOf(crown.seed)[crown.stage],
  room: CROWN_ROOM,
  seed,
  people: 1,
  toBeat: null,
  crown,
});
