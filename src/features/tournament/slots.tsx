import { Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { STARTING_CHIPS } from '../../core/engine/index.ts';
import { roomNumber } from '../../core/tournament/rooms.ts';
import { FELTS } from '../../model/links/portal-options.ts';
import type { Store } from '../../platform/storage/store.ts';
import { Portrait } from '../../platform/ui/portrait.tsx';
import { WayIn } from '../../platform/ui/way-in.tsx';
import type { ViewProps } from '../../table/feature.ts';
import { type Message, msg, sentences } from '../../text/message.ts';
import { t } from '../../text/translate.ts';
import { starsByRoom } from './open-rooms.ts';
import { RecordTab } from './results/record-tab.tsx';
import { FeltChoice } from './rooms/felt-choice.tsx';
import { Rivals } from './rooms/rivals.tsx';
import { roundNumber, unfinishedTournaments } from './schema.ts';
import { RECORDS, STARS } from './stored.ts';
import { startTournament } from './table/start.ts';
import { TournamentEnd } from './table/tournament-end.tsx';
import './slots.css';
import './words/index.ts';

export function lobby({ app: services }: ViewProps): VNode {
  const { store, navigation } = services;
  const stars = starsByRoom(store.value(STARS).current.value);
  const [key, saved] = unfinishedTournaments(store.activities.all.value).at(-1) ?? [];
  const felt = saved?.room;
  const won = stars.filter(Boolean).length;
  return (
    <WayIn
      title={t('lobby.tournaments')}
      about={t('lobby.tournamentsAbout')}
      felt="harbour"
      picture={
        <div class="court">
          <Trophy />
          <Portrait figure="JC" />
          <Portrait figure="QH" />
          <Portrait figure="KS" />
        </div>
      }
      standing={
        felt && saved
          ? t('room.atRound', {
              room: saved.toBeat
                ? msg('history.challenge', { room: msg('room.brief', { felt }) })
                : msg('room.brief', { felt }),
              round: roundNumber(saved),
            })
          : t('lobby.roomsWon', { won, rooms: FELTS.length })
      }
      gauge={
        <span class="trophies" aria-hidden="true">
          {stars.map((earned, room) => (
            <Trophy key={room} class={earned > 0 ? 'won' : undefined} />
          ))}
        </span>
      }
    >
      {key && felt && (
        <button
          type="button"
          class="button gold"
          aria-label={t('lobby.continueIn', { room: msg('room.name', { felt }) })}
          onClick={() => void navigation.start(startTournament(services, { key }))}
        >
          {t('lobby.continue')}
        </button>
      )}
      <button type="button" class="button" onClick={() => void navigation.open('tournaments')}>
        {t(key ? 'lobby.rooms' : 'lobby.chooseRoom')}
      </button>
    </WayIn>
  );
}

export const looks = ({ app }: ViewProps): VNode => <FeltChoice store={app.store} chosen={app.felt.value} />;

export function helpTop({ table }: ViewProps): VNode | null {
  const { room } = table.activity.value.shows;
  if (!room) return null;
  return (
    <>
      <h3>{t(room.name)}</h3>
      <p>{t('help.tournament', { start: STARTING_CHIPS })}</p>
      <Rivals room={roomNumber(room.felt)} />
    </>
  );
}

export const panels = { tournamentEnd: TournamentEnd };

export const recordTab = { name: 'tournaments', title: msg('tournament.recordTab'), View: RecordTab };

export function achievements(store: Store): Message[] {
  const tournaments =
    store.list(RECORDS).length.peek() + unfinishedTournaments(store.activities.all.peek()).length;
  const stars = starsByRoom(store.value(STARS).current.peek()).reduce((sum, earned) => sum + earned);
  return sentences(tournaments + stars > 0 && msg('saves.achievements', { tournaments, stars }));
}
