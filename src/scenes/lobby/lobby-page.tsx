import { ChartLine, Settings, Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import schoolPicture from '../../../assets/lobby-school.webp';
import tablePicture from '../../../assets/lobby-table.webp';
import { ACTIVITIES } from '../../activities/index.ts';
import { schoolStanding } from '../../activities/school/standing.ts';
import { starsByRoom } from '../../activities/tournament/open-rooms.ts';
import { GOAL_CHIPS, inRound, MIN_BET, STARTING_CHIPS, tableView } from '../../engine/index.ts';
import { tableName } from '../../links/table-code.ts';
import { type Felt, FELTS } from '../../storage/felts.ts';
import { roundNumber, unfinishedTournaments } from '../../storage/tournament-format.ts';
import type { TableServices } from '../../table/controller.ts';
import { msg } from '../../text/message.ts';
import { formatNumber, t } from '../../text/translate.ts';
import { FullScreenButton } from '../../ui/full-screen.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Portrait } from '../../ui/portrait.tsx';
import { usePage } from '../../ui/use-page.ts';
import './lobby.css';

interface Props {
  services: TableServices;
}

interface WayInProps {
  title: string;
  about: string;
  felt: Felt;
  picture: ComponentChildren;
  /** Where the player stands, in words and as a bar or a row of trophies. */
  standing: string;
  gauge: VNode;
  children: ComponentChildren;
}

function WayIn({ title, about, felt, picture, standing, gauge, children }: WayInProps): VNode {
  const id = useId();
  return (
    <section class="way-in" data-felt={felt} aria-labelledby={id}>
      <div class="way-picture felt-patch" aria-hidden="true">
        {picture}
      </div>
      <div class="way-words">
        <h2 id={id}>{title}</h2>
        <p class="way-about">{about}</p>
        <p class="way-standing">
          <span>{standing}</span> {gauge}
        </p>
        <div class="way-buttons">{children}</div>
      </div>
    </section>
  );
}

const bar = (share: number): VNode => <progress value={Math.min(1, share)} aria-hidden="true" />;

function TheTable({ services: { store, navigation } }: Props): VNode {
  const { save } = store.game.progress.value;
  const { game } = navigation.home;
  const isOut = !inRound(game) && game.chips < MIN_BET;
  const hasBegun = (save.roundsFinished > 0 || inRound(game)) && !isOut;
  const values = { table: tableName(game.rules), chips: game.chips, goal: GOAL_CHIPS };
  const standing = isOut
    ? msg('run.lost')
    : msg(game.runWon ? 'lobby.tableWon' : 'lobby.tableStanding', values);
  const bet = tableView(game).hands.reduce((sum, hand) => sum + (hand.outcome ? 0 : hand.bet), 0);
  return (
    <WayIn
      title={t('lobby.table')}
      about={t('lobby.tableAbout', { start: STARTING_CHIPS, goal: GOAL_CHIPS })}
      felt="emerald"
      picture={<img src={tablePicture} alt="" />}
      standing={bet > 0 ? t('lobby.inPlay', { standing, bet }) : t(standing)}
      gauge={bar(values.chips / GOAL_CHIPS)}
    >
      <button type="button" class="button gold" onClick={() => navigation.showTable()}>
        {t(hasBegun ? 'lobby.continue' : 'lobby.play')}
      </button>
    </WayIn>
  );
}

function Tournaments({ services }: Props): VNode {
  const { store, navigation } = services;
  const stars = starsByRoom(store.tournaments.current.value);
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
          onClick={() => void navigation.start(ACTIVITIES.tournament(services, { key }))}
        >
          {t('lobby.continue')}
        </button>
      )}
      <button type="button" class="button" onClick={() => void navigation.showRooms()}>
        {t(key ? 'lobby.rooms' : 'lobby.chooseRoom')}
      </button>
    </WayIn>
  );
}

function School({ services: { store, navigation } }: Props): VNode {
  const { line, share } = schoolStanding(store);
  return (
    <WayIn
      title={t('lobby.school')}
      about={t('lobby.schoolAbout')}
      felt="claret"
      picture={
        <div class="tagged">
          <img src={schoolPicture} alt="" />
          {[1, 0, -1].map((tag) => (
            <b key={tag}>{formatNumber(tag, 'signed')}</b>
          ))}
        </div>
      }
      standing={t(line)}
      gauge={bar(share)}
    >
      <button type="button" class="button" onClick={() => void navigation.showSchool()}>
        {t('lobby.learn')}
      </button>
    </WayIn>
  );
}

/** The three ways in, each with where the player stands. */
export function LobbyPage({ services }: Props): VNode {
  const { navigation, store } = services;
  const { heading, onKeyDown } = usePage();

  return (
    <main class="scene lobby" tabIndex={-1} onKeyDown={onKeyDown}>
      <header>
        <p class="lobby-notice">
          {t('lobby.notice')}{' '}
          {store.status.value !== 'saved' && <b class="flagged">{t('storage.notSaved')}</b>}
        </p>
        <h1 ref={heading} tabIndex={-1}>
          {t('title')}
        </h1>
        <nav aria-label={t('table.menu')}>
          <IconButton
            icon={ChartLine}
            label={t('record.title')}
            word={t('word.record')}
            onClick={() => navigation.showRecord()}
          />
          <FullScreenButton />
          <IconButton
            icon={Settings}
            label={t('settings.title')}
            word={t('word.settings')}
            onClick={() => navigation.openDialog('settings')}
          />
        </nav>
      </header>
      <div class="ways-in scrolls">
        <TheTable services={services} />
        <Tournaments services={services} />
        <School services={services} />
      </div>
    </main>
  );
}
