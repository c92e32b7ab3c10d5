import { createHash } from 'node:crypto';

/**
 * Plays a tournament by the hint, and sums up every suggestion, event and standing. It takes the package as an
 * argument, so that a release's can write what this one must match.
 */
export function tournamentSummary({ createTournament, playTournament, standings, suggest }, room, seed) {
  const hash = createHash('sha256');
  let tournament = createTournament({ room, seed });
  while (standings(tournament).place === null) {
    const command = suggest(tournament);
    const { events, retiredShoes } = ({ tournament } = playTournament(tournament, command));
    const { chips, place } = standings(tournament);
    hash.update(JSON.stringify([command, events, retiredShoes, tournament.bets, chips, place]));
  }
  return hash.digest('hex').slice(0, 16);
}
