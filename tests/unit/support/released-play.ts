import { createHash } from 'node:crypto';

/** Every field that the first release's events and retired shoes had, but for a table's rules. */
const FIELDS =
  'type bet id card hand blackjack outcome net number size midRound chips salt cards dealt'.split(' ');

/**
 * Plays `commands`, in which a number is a deal, and sums up all that a player of one spot could see.
 * It takes the engine as an argument, so that the first release's can write what this one must match.
 */
export function summary({ createGame, legalMoves, newRun, play, tableView }, { rules, seed, commands }) {
  const hash = createHash('sha256');
  let game = createGame({ rules, seed });
  for (const word of commands.split(' ')) {
    const command = Number(word) ? { move: 'deal', bet: Number(word) } : { move: word };
    const result = word === 'restart' ? newRun(game) : play(game, command);
    game = result.game;
    const { chips, phase, dealer, hands, active, net } = tableView(game);
    const seen = [
      result.events,
      result.retiredShoes,
      legalMoves(game),
      chips,
      phase,
      dealer,
      hands,
      active,
      net,
    ];
    hash.update(JSON.stringify(seen, FIELDS));
  }
  return { chips: game.chips, shoe: game.shoe.number, dealt: game.shoe.dealt, sha256: hash.digest('hex') };
}
