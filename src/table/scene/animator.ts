import type { Command, Rules, TableView } from '../../core/engine/index.ts';
import type { Point } from '../../platform/stage/geometry.ts';
import { newTimeline, type Timeline } from '../../platform/stage/motion.ts';
import type { Speed } from '../../platform/storage/settings.ts';
import { t } from '../../text/translate.ts';
import type { Activity } from '../activity.ts';
import type { App } from '../feature.ts';
import { takesOver, writeLeadIn } from '../lead-in.ts';
import type { Animator, Cues, Finish } from '../presenter.ts';
import type { Beat } from '../script.ts';
import { INCIDENTAL } from '../timing.ts';
import { BeatsAhead } from './beats-ahead.ts';
import type { Board } from './board/board.ts';
import type { PrintedRules } from './board/print.ts';
import { transitionTo } from './board/transition.ts';
import { layOut, type LayoutOptions, type Moment } from './layout/layout.ts';
import { LeadInMotion, pat } from './lead-in-motion.ts';

const RATES: Record<Exclude<Speed, 'instant'>, number> = { relaxed: 0.7, normal: 1, fast: 1.8 };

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

  const felt = { board, motion, optionsFor };
  /** The latest lead-in, and the same for as long as it waits for its save. */
  let latest: LeadInMotion | undefined;
  let waiting: LeadInMotion | undefined;

  function put(view: TableView, moment?: Moment, options = optionsFor(view)): void {
    latest?.stop();
    const layout = layOut(view, options, moment);
    board.printRules(printedRules(view.rules), layout.band, options.frame);
    board.rest(layout);
    motion.requestFrame();
  }

  function rest(view: TableView): void {
    if (waiting?.view !== view) waiting = undefined;
    const beat = waiting?.reached;
    if (beat) put(beat.view, beat, waiting!.optionsFor(beat.view));
    else put(view);
  }

  /** Gives how far the lead-in came. */
  function takeOver(): Beat | undefined {
    const reached = waiting?.reached;
    waiting?.handOver();
    waiting = undefined;
    return reached;
  }

  /** Null where nothing is animated. */
  function rateNow(): number | null {
    const speed = app.speed.peek();
    return activity().pace ?? (speed === 'instant' ? null : RATES[speed]);
  }

  function leadIn(view: TableView, command: Command | null): boolean {
    const [rate, isStill] = [rateNow(), app.reducedMotion()];
    // The result would follow so closely that a card's back would only flicker.
    if (!rate) return false;
    const beats = command ? writeLeadIn(view, command) : [];
    if (beats.length === 0 && !isStill) pat(felt, view, rate);
    if (!command) return false;
    latest = waiting = new LeadInMotion(felt, view, beats);
    const finish = waiting.play(command.move, rate);
    if (isStill) finish();
    return beats.length > 0;
  }

  function takeBack(): Finish | undefined {
    const undone = waiting;
    if (!undone) return undefined;
    waiting = undefined;
    const finish = motion.play(undone.reversed(), 1, () => put(undone.view));
    if (app.reducedMotion()) finish();
    return finish;
  }

  function play(beats: Beat[], chips: number, cues: Cues): Finish {
    const [rate, isStill, first] = [rateNow(), app.reducedMotion(), takesOver(beats, takeOver())];
    if (!rate) {
      const lastSound = beats
        .flatMap((beat) => beat.sounds)
        .findLast(({ name }) => !INCIDENTAL.includes(name));
      if (lastSound) app.sounds.play(lastSound.name);
      cues.end();
      return alreadyFinished;
    }
    // Without motion to watch there is less to wait for, but a showdown has as much to read.
    const isBrisk = isStill && !activity().pace && !beats.some((beat) => beat.isShowdown);
    const from = isStill || first === 0 ? 0 : beats[first]!.start;
    const timeline = newTimeline();
    const toCome = beats.slice(first);
    for (const beat of isStill ? toCome : [])
      if (beat.kind !== 'sweep') timeline.call(() => put(beat.view, beat), [], beat.shown);
    addCues(timeline, beats, chips, cues, from);
    const ahead = new BeatsAhead(board, timeline, isStill ? [] : toCome, optionsFor);
    const onEnd = (): void => {
      ahead.stop();
      cues.end();
    };
    const { isReady, prepare } = ahead;
    return motion.play(timeline, rate * (isBrisk ? 2 : 1), onEnd, { from, isReady, prepare });
  }

  /** `pressed` is a point of the page. */
  function slide(view: TableView, pressed?: Point): Finish {
    const speed = app.speed.peek();
    takeOver();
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

  /** What a lead-in did before `from` is told at once, and has no sound. */
  function addCues(timeline: Timeline, beats: Beat[], startingChips: number, cues: Cues, from: number): void {
    const reducedMotion = app.reducedMotion();
    const counter = { chips: startingChips };
    let chips = startingChips;
    for (const beat of beats) {
      timeline.call(() => cues.start(beat), [], beat.start);
      timeline.call(() => cues.show(), [], beat.shown);
      for (const { name, at } of beat.sounds)
        if (at >= from) timeline.call(() => app.sounds.play(name), [], at);
      if (beat.balance.chips === chips) continue;
      chips = beat.balance.chips;
      const onUpdate = (): void =>
        cues.count(counter.chips === beat.balance.chips ? counter.chips : Math.round(counter.chips));
      const duration = reducedMotion ? 0.001 : beat.balance.length;
      timeline.to(counter, { chips, duration, ease: 'power1.out', onUpdate }, beat.balance.at);
    }
  }

  return { rest, play, slide, leadIn, takeBack };
}
