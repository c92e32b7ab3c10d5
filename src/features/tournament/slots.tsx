import { Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { sum } from '../../core/sum.ts';
import { ROOMS } from '../../core/tournament/rooms.ts';
import type { Store } from '../../platform/storage/store.ts';
import { Portrait } from '../../platform/ui/portrait.tsx';
import { WayIn } from '../../platform/ui/way-in.tsx';
import type { ViewProps } from '../../table/feature.ts';
import { type Message, msg, sentences } from '../../text/message.ts';
import { t } from '../../text/translate.ts';
import { challengeIntro } from './challenge/banner.ts';
import { titleOf } from './kind.ts';
import { TournamentEnd } from './results/ending.tsx';
import { RecordTab } from './results/record-tab.tsx';
import { RetryCard } from './retry/retry-card.tsx';
import { ReviewDialog } from './review/review-dialog.tsx';
import { FeltChoice } from './rooms/felt-choice.tsx';
import { FormatHelp } from './rooms/format-help.tsx';
import { formatLine } from './rooms/format-words.ts';
import { briefRoomTitle, starsByRoom } from './rooms/room-facts.ts';
import { roundNumber, unfinishedTournaments } from './schema.ts';
import { RECORDS, STARS } from './stored.ts';
import { ShownRoom } from './table/shown-room.tsx';
import { startTournament } from './table/start.ts';
import './slots.css';
import './words/index.ts';

export function lobby({ app: services }: ViewProps): VNode {
  const { store, navigation } = services;
  const stars = starsByRoom(store.value(STARS).current.value);
  const [key, saved] = unfinishedTournaments(store.activities.all.value).at(-1) ?? [];
  const { rounds, cuts } = (saved ?? ROOMS[0]!).format;
  const values = { rounds, cuts: cuts.length, rivals: ROOMS[0]!.rivals.length };
  const won = stars.filter(Boolean).length;
  return (
    <WayIn
      title={t('lobby.tournaments')}
      about={
        saved?.own
          ? t(formatLine(saved.format))
          : t(cuts.length > 0 ? 'lobby.knockoutAbout' : 'lobby.tournamentsAbout', values)
      }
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
        saved
          ? t('room.atRound', {
              room: saved.toBeat
                ? msg('history.challenge', { room: briefRoomTitle(saved.room) })
                : saved.own
                  ? titleOf(saved)
                  : briefRoomTitle(saved.room),
              round: roundNumber(saved),
            })
          : t('lobby.roomsWon', { won, rooms: ROOMS.length })
      }
      gauge={
        <span class="trophies" aria-hidden="true">
          {stars.map((earned, room) => (
            <Trophy key={room} class={earned > 0 ? 'won' : undefined} />
          ))}
        </span>
      }
    >
      {key && saved && (
        <button
          type="button"
          class="button gold"
          aria-label={t('lobby.continueIn', { room: titleOf(saved) })}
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

export const looks = FeltChoice;

export function helpTop({ app, table }: ViewProps): VNode | null {
  const { shows, saved } = table.activity.value;
  const { room } = shows;
  if (!(room instanceof ShownRoom)) return null;
  const { format } = room.setup;
  const friend = new Map(unfinishedTournaments(app.store.activities.all.value)).get(saved?.key ?? '')?.toBeat;
  const challenge = friend && challengeIntro(friend, format);
  return (
    <>
      <h3>{t(room.name)}</h3>
      {challenge && (
        <p>
          <b>{t('asSentence', { words: challenge.title })}</b> {t(challenge.text)}
        </p>
      )}
      <FormatHelp setup={room.setup} />
    </>
  );
}

export const panels = { tournamentEnd: TournamentEnd, tournamentRetry: RetryCard };

export const dialogs = { review: ReviewDialog };

export const recordTab = { name: 'tournaments', title: msg('tournament.recordTab'), View: RecordTab };

export function achievements(store: Store): Message[] {
  const tournaments =
    store.list(RECORDS).length.peek() + unfinishedTournaments(store.activities.all.peek()).length;
  const stars = sum(starsByRoom(store.value(STARS).current.peek()));
  return sentences(tournaments + stars > 0 && msg('saves.achievements', { tournaments, stars }));
}
