import { Lock, Star, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import type { RuleName } from '../../../core/engine/index.ts';
import { type Format, type Room, roomNumber, ROOMS } from '../../../core/tournament/rooms.ts';
import { ruleList } from '../../../model/links/rule-list.ts';
import { htmlScene, type Scene } from '../../../platform/stage/scenes.ts';
import { Store } from '../../../platform/storage/store.ts';
import { CardBack } from '../../../platform/ui/card-back.tsx';
import { Sheet } from '../../../platform/ui/sheet.tsx';
import { Stars } from '../../../platform/ui/stars.tsx';
import { Tabs } from '../../../platform/ui/tabs.tsx';
import type { App } from '../../../table/feature.ts';
import { type Message, msg } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { friendsResult } from '../challenge/friend.ts';
import { attemptToContinue, CROWN_KEY } from '../crown/attempt.ts';
import { CrownRoom, CrownTab } from '../crown/crown-room.tsx';
import { CROWN_FELT } from '../crown/stages.ts';
import { ContinueOwn, OwnEntry } from '../own/entry.tsx';
import { roundNumber, type SavedTournament, unfinishedTournaments } from '../schema.ts';
import { STARS } from '../stored.ts';
import { type Entry, startTournament } from '../table/start.ts';
import { Rivals } from './rivals.tsx';
import { briefRoomTitle, isRoomOpen, roomTitle, starsByRoom } from './room-facts.ts';
import { Stages } from './stages.tsx';
import './rooms.css';
import '../words/index.ts';

/** These are shown even where they are as at Classic. How to play has the rest. */
const MAIN_RULES: RuleName[] = [
  'decks',
  'dealerHitsSoft17',
  'blackjackPays',
  'doubleOn',
  'insurance',
  'surrender',
];

const roomName = (room: number): Message => roomTitle(ROOMS[room]!.name);

type Unfinished = [key: string, saved: SavedTournament][];

/** The Crown's tab follows the rooms'. */
const PARTS = [...ROOMS.map(({ name }) => name), CROWN_KEY];

/** Where the player left off, or else the first that they have not won. */
function likeliestTab(store: Store): number {
  const saves = store.activities.all.value;
  const last = unfinishedTournaments(saves).findLast(([, saved]) => !saved.own)?.[1];
  if (attemptToContinue(saves, last)) return PARTS.indexOf(CROWN_KEY);
  return last ? roomNumber(last.room) : starsByRoom(store.value(STARS).current.value).filter(Boolean).length;
}

const challengesIn = (unfinished: Unfinished, room: number): Unfinished =>
  unfinished.filter(([, each]) => each.toBeat && roomNumber(each.room) === room);

function RoomTab({ room, store }: { room: number; store: Store }): VNode {
  const tournaments = store.value(STARS).current.value;
  const { name, felt } = ROOMS[room]!;
  const [challenge] = challengesIn(unfinishedTournaments(store.activities.all.value), room);
  return (
    <span class="felt-patch" data-felt={felt}>
      <CardBack felt={felt} />
      <b>{t(briefRoomTitle(name))}</b>{' '}
      {isRoomOpen(tournaments, room) ? (
        <Stars stars={starsByRoom(tournaments)[room]!} />
      ) : challenge ? (
        <Swords role="img" aria-label={t('challenge.name')} />
      ) : (
        <Lock role="img" aria-label={t('rooms.closed')} />
      )}
    </span>
  );
}

function AboutRoom({
  app,
  room,
  format,
  stars,
}: {
  app: App;
  room: number;
  format: Format;
  stars: number;
}): VNode {
  const { rules, rivals, skills } = ROOMS[room]!;
  return (
    <div class="about-room scrolls" tabIndex={0} role="group" aria-label={t(roomName(room))}>
      {format.cuts.length > 0 ? (
        <Stages format={format} />
      ) : (
        <p class="saved-format">{t('rooms.savedFormat', { rounds: format.rounds })}</p>
      )}
      <section class="room-rivals">
        <h3 class="visually-hidden">{t('rooms.rivals')}</h3>
        <Rivals navigation={app.navigation} rivals={rivals} skills={skills} format={format} />
      </section>
      <section>
        <h3>{t('rooms.rules')}</h3>
        <ul class="room-rules">
          {[true, false].flatMap((differs) =>
            ruleList(rules, differs, differs ? undefined : MAIN_RULES).map((words) => (
              <li key={words.id} class={differs ? 'differs' : undefined}>
                {t(words)}
              </li>
            )),
          )}
        </ul>
      </section>
      <section>
        <h3>{t('rooms.stars')}</h3>
        <ul class="room-stars">
          {(['rooms.star1', 'rooms.star2', 'rooms.star3'] as const).map((id, index) => (
            <li key={id}>
              <Star
                class={index < stars ? 'star earned' : 'star'}
                role="img"
                aria-label={t(index < stars ? 'rooms.starWon' : 'rooms.starOpen')}
              />
              {t(id)}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}

function RoomCard({ app, room }: { app: App; room: number }): VNode {
  const { store, navigation } = app;
  const tournaments = store.value(STARS).current.value;
  const unfinished = unfinishedTournaments(store.activities.all.value);
  const saved = new Map(unfinished).get(ROOMS[room]!.name);
  const { format } = saved ?? ROOMS[room]!;
  const enter = (entry: Entry) => (): void => void navigation.start(startTournament(app, entry));
  return (
    <>
      <h2>{t(roomName(room))}</h2>
      <AboutRoom key={room} app={app} room={room} format={format} stars={starsByRoom(tournaments)[room]!} />
      <div class="room-entry">
        <ContinueOwn app={app} />
        {challengesIn(unfinished, room).map(([key, each]) => (
          <button key={key} type="button" class="button challenge-entry" onClick={enter({ key })}>
            {t('challenge.continue', { round: roundNumber(each), rounds: each.format.rounds })}{' '}
            <small>{t(friendsResult(each.toBeat!, each.format))}</small>
          </button>
        ))}
        {isRoomOpen(tournaments, room) ? (
          <button type="button" class="button gold" onClick={enter({ room })}>
            {saved ? t('rooms.continue', { round: roundNumber(saved) }) : t('rooms.play')}
          </button>
        ) : (
          <p>
            <Lock aria-hidden /> {t('rooms.opensAfter', { room: roomName(room - 1) })}
          </p>
        )}
      </div>
    </>
  );
}

function introOf(store: Store, room: Room | undefined): Message {
  if (!room) return msg('crown.intro');
  const { rounds, cuts } = (new Map(unfinishedTournaments(store.activities.all.value)).get(room.name) ?? room)
    .format;
  return cuts.length > 0 ? msg('rooms.knockout') : msg('rooms.intro', { rounds });
}

/** The rooms and the Crown, and all that there is to know of one before going in. */
function RoomsPage({ app }: { app: App }): VNode | null {
  const { store, navigation } = app;
  const place = navigation.place.value;
  if (place.scene !== 'tournaments') return null;
  const chosen = PARTS.indexOf(place.part ?? '');
  const tab = chosen < 0 ? likeliestTab(store) : chosen;
  const room = ROOMS[tab];
  const isSaved = store.status.value === 'saved';
  return (
    <Sheet
      class="rooms-page"
      title={t('rooms.title')}
      below={
        <p class={isSaved ? undefined : 'flagged'}>
          {isSaved ? t(introOf(store, room)) : t('storage.notSaved')}
        </p>
      }
      beside={<OwnEntry app={app} />}
      onLobby={() => void navigation.open('lobby')}
    >
      <div class="rooms felt-patch" data-felt={room?.felt ?? CROWN_FELT}>
        <Tabs
          class="room-tabs"
          label={t('rooms.list')}
          tabs={PARTS.map((_, index) => index)}
          current={tab}
          panel="room"
          render={(each) =>
            ROOMS[each] ? <RoomTab room={each} store={store} /> : <CrownTab store={store} />
          }
          onChange={(each) => void navigation.open('tournaments', PARTS[each])}
        />
        <div id="room" class="card room" role="tabpanel" aria-labelledby={`tab-${tab}`}>
          {room ? <RoomCard app={app} room={tab} /> : <CrownRoom app={app} />}
        </div>
      </div>
    </Sheet>
  );
}

export const createScene = (app: App): Scene => htmlScene(<RoomsPage app={app} />);
