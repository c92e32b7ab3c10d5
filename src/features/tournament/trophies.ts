import { PERSON, purseOf } from '../../core/engine/index.ts';
import { ROOMS } from '../../core/tournament/rooms.ts';
import type { RoundRecord } from '../../model/records.ts';
import { COMEBACK_CHIPS, type TrophyId } from '../../model/trophies.ts';
import type { Deeds, TrophySource } from '../../table/trophy-source.ts';
import { crownCount } from './crown/attempt.ts';
import { FINAL } from './crown/stages.ts';
import { kindOf } from './kind.ts';
import { starsByRoom } from './rooms/room-facts.ts';
import type { TournamentRecord } from './schema.ts';
import { RECORDS, STARS } from './stored.ts';
import { isWon } from './table/record.ts';

/** The player began this round of a duel far behind the rival. */
function isFarBehind(round: RoundRecord): boolean {
  const rivals = round.spots.filter(({ player }) => player !== PERSON);
  return rivals.length === 1 && purseOf(round, rivals[0]!.player) - purseOf(round, PERSON) >= COMEBACK_CHIPS;
}

function deedsIn(record: TournamentRecord): Deeds {
  const { time, stars, room, crown, rounds } = record;
  const kind = kindOf(record);
  // A challenge's cards can be known from its link, and among friends nobody is the player.
  if (kind === 'challenge' || kind === 'friends') return { time, trophies: [], rounds: [] };
  // In a game of one's own, the player chose the odds.
  const isVictory = kind !== 'own' && isWon(record);
  const trophies = [
    stars > 0 && 'firstWin',
    stars === 3 && 'threeStars',
    // The rooms open one after another.
    stars > 0 && room === ROOMS.at(-1)!.name && 'everyRoom',
    isVictory && rounds.some(isFarBehind) && 'comeback',
    isVictory && crown?.stage === FINAL && 'crown',
  ] satisfies (TrophyId | false)[];
  return { time, rounds, trophies: trophies.filter((trophy) => trophy !== false) };
}

export const trophies: TrophySource<TournamentRecord> = {
  name: 'tournament',
  held(store) {
    const tournaments = store.value(STARS).current.value;
    const stars = starsByRoom(tournaments);
    const held = [
      stars.some(Boolean) && 'firstWin',
      stars.includes(3) && 'threeStars',
      stars.every(Boolean) && 'everyRoom',
      crownCount(tournaments) > 0 && 'crown',
    ] satisfies (TrophyId | false)[];
    return held.filter((trophy) => trophy !== false);
  },
  list: { kind: RECORDS, deedsIn },
  open({ navigation }, { trophy, entry, round }) {
    if (!entry) void navigation.open('tournaments', trophy === 'crown' ? 'crown' : undefined);
    else if (round) navigation.openDialog('tournamentRound', { record: entry, index: round - 1 });
    else
      void navigation.show({
        scene: 'record',
        part: 'tournaments',
        detail: entry,
        from: navigation.place.peek(),
      });
  },
};
