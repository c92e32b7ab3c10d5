import type { Command } from '../engine/index.ts';
import type { Work } from '../strategy/types.ts';
import { isRivalsTurn } from './standings.ts';
import { deciding } from './thinking/decide.ts';
import { emptyTournament, takeTurn } from './turn.ts';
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
  return (yield* afterRivals({ tournament: emptyTournament(setup), events: [], retiredShoes: [] }))
    .tournament;
}

export function* playing(tournament: Tournament, command: Command): Work<TournamentResult> {
  return yield* afterRivals(takeTurn(tournament, command));
}
