import { setTimeout as sleep } from 'node:timers/promises';
import { frameFor } from '../../src/table/scene/layout/frame.ts';
import { seat } from '../../src/table/scene/layout/seating.ts';

const STEPS = 3;
/** As long as a hand takes to pick something up. */
const PICKING_UP_MS = 230;

/** A finger, a pen or a mouse, whose events take the same way into the browser as a real one's. Points are [x, y]. */
export async function pointerOf(page, kind, radius = 10) {
  const browser = await page.context().newCDPSession(page);
  let at = [0, 0];
  const contact = ([x, y], id = 0) => ({ x, y, id, radiusX: radius, radiusY: radius });
  const touch = (type, ...touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  const mouse = (type, buttons) =>
    browser.send('Input.dispatchMouseEvent', {
      type,
      x: at[0],
      y: at[1],
      button: 'left',
      buttons,
      clickCount: 1,
      pointerType: kind,
    });
  const isFinger = kind === 'touch';
  const self = {
    async down(point, ...way) {
      at = point;
      await (isFinger ? touch('touchStart', contact(at)) : mouse('mousePressed', 1));
      await self.move(...way);
    },
    async move(...way) {
      for (const point of way) {
        for (let left = STEPS; left > 0; left--) {
          at = at.map((each, axis) => each + (point[axis] - each) / left);
          await (isFinger ? touch('touchMove', contact(at)) : mouse('mouseMoved', 1));
        }
      }
    },
    up: () => (isFinger ? touch('touchEnd') : mouse('mouseReleased', 0)),
    cancel: () => touch('touchCancel'),
    async secondTaps(point) {
      await touch('touchStart', contact(at), contact(point, 1));
      await touch('touchEnd', contact(point, 1));
    },
    /** Two fingers part, on either side of a point. */
    async spread([x, y]) {
      const apart = (by) => [contact([x - by, y]), contact([x + by, y], 1)];
      await touch('touchStart', ...apart(30));
      for (const by of [45, 60, 80, 100, 120]) await touch('touchMove', ...apart(by));
      await touch('touchEnd');
    },
    async drag(...way) {
      await self.down(...way);
      await self.up();
    },
    async carry(from, ...way) {
      await self.down(from);
      await sleep(PICKING_UP_MS);
      await self.move(...way);
      await self.up();
    },
  };
  return self;
}

/** Where a lone player's hand lies at 800x450, given how many cards each hand has. The canvas can't be asked. */
export function handAmong(counts, focus = 0) {
  const frame = frameFor(
    { width: 800, height: 450, insets: { top: 0, right: 0, bottom: 0, left: 0 } },
    false,
  );
  const hands = counts.map((cards) => ({
    cards: cards === 'doubled' ? 3 : cards,
    doubled: cards === 'doubled',
  }));
  const {
    fan,
    cardWidth,
    chips: [bet],
  } = seat(frame, 2, [{ seat: 2, isOwn: true, hands, focus }]).spots[0].hands[focus];
  return {
    lastCard: [fan.x + fan.width - cardWidth / 2, fan.y + fan.height / 2],
    bet: [bet.x + bet.width / 2, bet.y + bet.height - bet.width / 2],
  };
}
