import { cellKey } from '../core/strategy/chart.ts';
import type { IndexPlay } from '../core/strategy/counting/index-plays.ts';
import { type Message, msg } from '../text/message.ts';
import { moveName } from '../text/names.ts';
import { cellName } from './coaching.ts';

export const playName = ({ cell, unless }: IndexPlay): Message =>
  unless ? msg('index.unless', { hand: cellName(cellKey(cell)), unless }) : cellName(cellKey(cell));

export const playRule = (play: IndexPlay): Message =>
  msg('index.rule', {
    hand: playName(play),
    move: moveName(play.move),
    over: moveName(play.over),
    index: play.index,
  });
