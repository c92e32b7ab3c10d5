import type { Command } from '../engine/index.ts';
import type { Work } from '../strategy/types.ts';
import { emptyTournament } from './setup.ts';
import { isRivalsTurn } from './standings.ts';
import { deciding } from './thinking/decide.ts';
import { placeBet, takeTurn } from './turn.ts';
import type { Tournament, TournamentResult, TournamentSetup } from './types.ts';

/** Goes on from `first` until a person is needed again, or it is over. */
function* afterRivals(first: TournamentResult): Work<TournamentResult> {
  const { events, retiredShoes } = first;
  let { tournament } = first;
  while (isRivalsTurn(tournament)) {
    const next = takeTurn(tournament, yield* deciding(tournament));
    tournament = next.tournament;
    events.push(...next.events);
    retiredShoes.push(...next.retiredShoes);
    yield;
  }
  return { tournament, events, retiredShoes };
}

export function* creating(setup: TournamentSetup): Work<Tournament> {
  const empty = emptyTournament(setup);
  const tournament = (setup.from?.bets ?? []).reduce(
    (each: Tournament, bet, player) => (bet ? placeBet(each, player, bet).tournament : each),
    empty,
  );
  return (yield* afterRivals({ tournament, events: [], retiredShoes: [] })).tournament;
}

export function* playing(tournament: Tournament, command: Command): Work<TournamentResult> {
  return yield* afterRivals(takeTurn(tournament, command));
}

/** One round of a tournament that `waitsToBeWatched`. */
export function* watching(tournament: Tournament): Work<TournamentResult> {
  return yield* playing(tournament, yield* deciding(tournament));
}
