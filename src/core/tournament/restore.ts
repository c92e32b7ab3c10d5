import { inRound, InvalidSetupError, type RoundMove, type SpotBet } from '../engine/index.ts';
import { SEAT_OF_PLAYER } from './rooms.ts';
import { emptyTournament } from './setup.ts';
import { isRivalsTurn, playerToAct } from './standings.ts';
import { takeTurn } from './turn.ts';
import type { Tournament, TournamentSetup } from './types.ts';

interface RecordedRound {
  spots: readonly (SpotBet & { moves: readonly RoundMove[] })[];
  purses?: readonly number[] | null;
}

/** A tournament without its game. Seats and purses follow from the rest, and are checked if they are given. */
export interface TournamentRecord extends Omit<TournamentSetup, 'from'> {
  bets: readonly SpotBet[];
  rounds: readonly RecordedRound[];
}

function check(isRight: boolean, fault: string): void {
  if (!isRight) throw new InvalidSetupError(`This tournament can’t have been played: ${fault}.`);
}

function afterBets(start: Tournament, bets: readonly SpotBet[]): Tournament {
  return bets.reduce((tournament, { player, bet, seat = SEAT_OF_PLAYER[player] }) => {
    const isInTurn = tournament.rounds.length === start.rounds.length && player === playerToAct(tournament);
    check(isInTurn && seat === SEAT_OF_PLAYER[player], 'a bet is out of turn');
    return takeTurn(tournament, { move: 'deal', bet }).tournament;
  }, start);
}

function afterRound(start: Tournament, { spots, purses }: RecordedRound): Tournament {
  let tournament = afterBets(start, spots);
  check(tournament.rounds.length > start.rounds.length, 'a round lacks a bet');
  const unplayed = spots.map(({ moves }) => [...moves]);
  while (inRound(tournament.game)) {
    const move = unplayed[tournament.game.round!.turn]!.shift();
    if (move === undefined) break;
    tournament = takeTurn(tournament, { move }).tournament;
  }
  check(unplayed.flat().length === 0, 'a move is out of turn');
  const replayed = JSON.stringify(tournament.rounds.at(-1)!.purses);
  check(purses === undefined || JSON.stringify(purses) === replayed, 'the chips don’t follow from the cards');
  return tournament;
}

/**
 * Plays the recorded bets and moves through the engine again, and throws at any that the rules forbid. Rivals are not
 * asked, so a record still opens after their styles have changed.
 */
export function restoreTournament(record: TournamentRecord): Tournament {
  const tournament = afterBets(record.rounds.reduce(afterRound, emptyTournament(record)), record.bets);
  check(tournament.rounds.length === record.rounds.length, 'a round is missing');
  check(!isRivalsTurn(tournament), 'it stops at a rival’s turn');
  return tournament;
}
