import type { Rules, TableView } from '../../core/engine/index.ts';
import type { SoundName } from '../../platform/audio/sounds.ts';
import type { Point } from '../../platform/stage/geometry.ts';
import { newTimeline, type Timeline } from '../../platform/stage/motion.ts';
import type { Speed } from '../../platform/storage/settings.ts';
import { t } from '../../text/translate.ts';
import type { Activity } from '../activity.ts';
import type { App } from '../feature.ts';
import type { Animator, Cues, Finish } from '../presenter.ts';
import type { Beat } from '../script.ts';
import type { Board } from './board/board.ts';
import { choreograph } from './board/choreography.ts';
import type { PrintedRules } from './board/print.ts';
import { transitionTo } from './board/transition.ts';
import { layOut, type LayoutOptions, type Moment } from './layout/layout.ts';

const RATES: Record<Exclude<Speed, 'instant'>, number> = { relaxed: 0.7, normal: 1, fast: 1.8 };

/** With no time for every sound, these give way to the result's. */
const INCIDENTAL: SoundName[] = ['shuffle', 'stack'];

const alreadyFinished: Finish = () => {};

const printedRules = ({ blackjackPays, dealerHitsSoft17, insurance, holeCard }: Rules): PrintedRules => ({
  headline: t(`felt.pays.${blackjackPays}`),
  smallPrint: [
    t(dealerHitsSoft17 ? 'felt.dealerHits' : 'felt.dealerStands'),
    holeCard ? insurance && t('felt.insurance') : t('felt.noHoleCard'),
  ]
    .filter(Boolean)
    .join(' · '),
});

/** Plays the presenter's beats on the board, with their sounds, at the player's speed. */
export function boardAnimator(
  app: App,
  board: Board,
  optionsFor: (view: TableView) => LayoutOptions,
  activity: () => Activity,
): Animator {
  const { motion } = app.stage;

  function rest(view: TableView, moment?: Moment): void {
    const options = optionsFor(view);
    const layout = layOut(view, options, moment);
    board.printRules(printedRules(view.rules), layout.band, options.frame);
    board.rest(layout);
    motion.requestFrame();
  }

  function play(beats: Beat[], chips: number, cues: Cues): Finish {
    const [speed, { pace }] = [app.speed.peek(), activity()];
    if (pace) return motion.play(timelineOf(beats, chips, cues), pace, () => cues.end());
    if (speed === 'instant') {
      const lastSound = beats
        .flatMap((beat) => beat.sounds)
        .findLast(({ name }) => !INCIDENTAL.includes(name));
      if (lastSound) app.sounds.play(lastSound.name);
      cues.end();
      return alreadyFinished;
    }
    // Without motion to watch there is less to wait for, but a showdown has as much to read.
    const isBrisk = app.reducedMotion() && !beats.some((beat) => beat.isShowdown);
    const rate = RATES[speed] * (isBrisk ? 2 : 1);
    return motion.play(timelineOf(beats, chips, cues), rate, () => cues.end());
  }

  /** `pressed` is a point of the page. */
  function slide(view: TableView, pressed?: Point): Finish {
    const speed = app.speed.peek();
    if (speed === 'instant' || app.reducedMotion()) {
      rest(view);
      return alreadyFinished;
    }
    const options = optionsFor(view);
    const { zoom } = app.stage.screen.peek();
    const rack = pressed && { x: pressed.x / zoom, y: pressed.y / zoom };
    const timeline = newTimeline();
    transitionTo({ board, frame: options.frame, timeline, at: 0, rack }, layOut(view, options));
    return motion.play(timeline, RATES[speed] * 1.3, () => rest(view));
  }

  function timelineOf(beats: Beat[], startingChips: number, cues: Cues): Timeline {
    const reducedMotion = app.reducedMotion();
    const timeline = newTimeline();
    const counter = { chips: startingChips };
    let chips = startingChips;
    for (const beat of beats) {
      if (!reducedMotion) choreograph(board, timeline, beat, optionsFor);
      else if (beat.kind !== 'sweep') timeline.call(() => rest(beat.view, beat), [], beat.shown);
      timeline.call(() => cues.start(beat), [], beat.start);
      timeline.call(() => cues.show(), [], beat.shown);
      for (const { name, at } of beat.sounds) timeline.call(() => app.sounds.play(name), [], at);
      if (beat.balance.chips === chips) continue;
      chips = beat.balance.chips;
      const onUpdate = (): void =>
        cues.count(counter.chips === beat.balance.chips ? counter.chips : Math.round(counter.chips));
      const duration = reducedMotion ? 0.001 : 0.34;
      timeline.to(counter, { chips, duration, ease: 'power1.out', onUpdate }, beat.balance.at);
    }
    return timeline;
  }

  return { rest, play, slide };
}
