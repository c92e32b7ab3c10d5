import { type Game, inRound } from '../../../core/engine/index.ts';
import type { Ramp } from '../../../core/strategy/counting/ramp.ts';
import { type Message, msg } from '../../../text/message.ts';
import type { CountingIntro, FiguresPanel, Tray } from './panel.ts';
import { PASS_RULE } from './test-result.ts';

export function testIntro(title: Message, ramp: Ramp): CountingIntro {
  const text = [msg('test.how'), PASS_RULE];
  return { type: 'counting', kind: 'intro', title, text, ramp };
}

/** A finished round counts as in the tray already, as it is by the next deal. */
export function trayOf(game: Game): Tray {
  const onTable = inRound(game) ? game.round!.cardsDealt : 0;
  return { decks: game.rules.decks, cards: Math.max(0, game.shoe.dealt - onTable), hasMarks: true };
}

export function trayPanel(game: Game): FiguresPanel {
  return {
    type: 'counting',
    kind: 'figures',
    title: msg('test.trayTitle'),
    text: [msg('tray.full', { decks: game.rules.decks })],
    figures: [],
    tray: trayOf(game),
  };
}
