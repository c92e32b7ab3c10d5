import { type Message, msg } from '../../../text/message.ts';
import { isYou, nameOf } from '../players.ts';
import type { Standing } from './standings.ts';

/** Why a player is out. */
export function exitLine(standing: Standing): Message {
  const { how, gap } = standing.exit!;
  const why = how === 'cut' && gap === 0 ? 'tied' : how;
  const values = { name: nameOf(standing), gap };
  return msg(!isYou(standing) || why === 'beaten' ? `exit.${why}` : `exit.own.${why}`, values);
}

/** How the player's tournament ended. `standings` has those who played its last round. */
export function endingLine(standings: Standing[], player: number): Message {
  const own = standings.find((each) => each.player === player)!;
  const best = standings.filter((each) => each !== own).reduce((a, b) => (b.chips > a.chips ? b : a));
  const values = { name: nameOf(best), gap: Math.abs(own.chips - best.chips) };
  // If all run out of chips together, the most that is left still wins.
  if (own.exit && own.place > 1)
    return own.exit.how === 'beaten' ? msg('finish.behind', values) : exitLine(own);
  return best.exit?.how === 'broke' ? exitLine(best) : msg('finish.ahead', values);
}
