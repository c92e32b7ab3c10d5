import { effect } from '@preact/signals';
import { Container } from 'pixi.js';
import { takeFocus } from '../../platform/embed/frame.ts';
import { type CardPose, CardSprite } from '../../platform/stage/card-sprite.ts';
import { CARD_RATIO, centreOf } from '../../platform/stage/geometry.ts';
import { newTimeline } from '../../platform/stage/motion.ts';
import type { Scene } from '../../platform/stage/scenes.ts';
import type { App } from '../../table/feature.ts';
import { noticePart, setNoticeShown } from './loading.ts';

/** The notice itself is in index.html, so that it shows before any script. This deals a soft seventeen above it. */
export function ageNoticeScene(app: App, play: () => unknown): Scene {
  const { stage } = app;
  const container = new Container();
  const cards = ['6H', 'AS'].map((face) => container.addChild(new CardSprite(app.atlas, face, {})));
  let stopFollowing = (): void => {};
  // Opening the guidance moves the cards' place.
  noticePart('guidance').addEventListener('toggle', () => {
    stage.motion.finishAll();
    rest();
    stage.motion.requestFrame();
  });
  const ways = {
    play,
    rooms: () => app.navigation.open('tournaments'),
    school: () => app.navigation.open('school'),
  };
  for (const [name, go] of Object.entries(ways)) {
    noticePart(name).addEventListener('click', () => {
      void app.store.changeSettings({ ageAccepted: true });
      void go();
    });
  }

  function enter(): void {
    setNoticeShown(true);
    // Until a dialog that led here has been removed, nothing outside it can take the focus.
    setTimeout(() => takeFocus(noticePart('play')));
    stopFollowing = effect(() => stage.screen.value && rest());
    if (app.reducedMotion()) return;
    const deal = newTimeline();
    cards.forEach(({ pose }, index) => {
      const from = {
        x: pose.x + pose.width * 2.2,
        y: pose.y - pose.width,
        rotation: 0.9,
        turn: 0,
        lift: 1,
      };
      const at = 0.1 + index * 0.2;
      deal.from(pose, { ...from, duration: 0.6, ease: 'power2.out' }, at);
      deal.from(pose, { alpha: 0, duration: 0.08 }, at);
    });
    stage.motion.play(deal, 1, () => rest());
  }

  function leave(): void {
    stopFollowing();
    setNoticeShown(false);
  }

  function rest(): void {
    const slot = stage.placeOf(noticePart('cards'));
    const { x, y } = centreOf(slot);
    const width = (slot.height / CARD_RATIO) * 0.88;
    cards.forEach((card, index) => {
      const side = index * 2 - 1;
      const pose: Partial<CardPose> = {
        x: x + side * width * 0.3,
        y,
        width,
        rotation: side * 0.15,
        turn: 1,
        alpha: 1,
        lift: 0,
      };
      Object.assign(card.pose, pose);
    });
  }

  return { container, html: null, enter, leave };
}
