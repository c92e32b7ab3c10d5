import { cellName } from '../../coach/coaching.ts';
import { cellKey } from '../../strategy/chart.ts';
import type { IndexPlay } from '../../strategy/counting/index-plays.ts';
import { type Message, msg } from '../../text/message.ts';
import { moveName } from '../../text/names.ts';

export const playName = ({ cell, unless }: IndexPlay): Message =>
  unless ? msg('index.unless', { hand: cellName(cellKey(cell)), unless }) : cellName(cellKey(cell));

export const playRule = (play: IndexPlay): Message =>
  msg('index.rule', {
    hand: playName(play),
    move: moveName(play.move),
    over: moveName(play.over),
    index: play.index,
  });
