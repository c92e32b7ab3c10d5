import { ChartLine, CircleHelp, Grid3x3, Settings, Volume2, VolumeX, X } from 'lucide-preact';
import type { VNode } from 'preact';
import type { TableController } from '../../../table/controller.ts';
import { t } from '../../../text/translate.ts';
import { LobbyButton } from '../../../ui/lobby-button.tsx';
import type { Mute } from '../../../ui/mute.ts';
import type { App } from '../../app.ts';
import './hud.css';
import type { Frame } from '../layout/frame.ts';
import { placedAt } from './place.ts';
import { ShoeButton } from './shoe-button.tsx';
import { Balance, RoundPlate, Score, StatusLine } from './status.tsx';

/** The width from which the menu has room for one more button. */
const ROOM_FOR_CHART = 960;

function MuteButton({ mute }: { mute: Mute }): VNode {
  return (
    <button
      type="button"
      class="round-button"
      aria-label={t('table.mute')}
      title={t('table.mute')}
      aria-pressed={mute.isOn.value}
      data-effect="mute"
      onClick={() => mute.toggle()}
    >
      {mute.isOn.value ? <VolumeX aria-hidden /> : <Volume2 aria-hidden />}
    </button>
  );
}

interface HudProps {
  app: Pick<App, 'store' | 'navigation' | 'mute'>;
  table: TableController;
  frame: Frame;
}

export function Hud({
  app: { store, navigation, mute },
  table,
  frame: { inner, corners, shape },
}: HudProps): VNode {
  const { presenter } = table;
  const { shows, exit, between, room } = table.activity.value;
  const status = table.status.value;
  const { odds, coach, count } = store.settings.current.value;
  const isRoomy = shape === 'roomy';
  const isStudying = shows.livePlay ? odds || coach || count : !room;
  const offersChart = isStudying && isRoomy && inner.width >= ROOM_FOR_CHART;
  const isWaiting = presenter.moving.value || table.isBusy.value;
  const button = (label: string, Icon: typeof X, onClick: () => void): VNode => (
    <button
      key={label}
      type="button"
      class="round-button"
      aria-label={label}
      title={label}
      aria-disabled={isWaiting}
      onClick={onClick}
    >
      <Icon aria-hidden />
    </button>
  );
  return (
    <div class="hud" style={placedAt({ ...inner, height: corners[0].height })}>
      <div class="hud-left">
        {status.round ? (
          <RoundPlate {...status.round} />
        ) : status.score ? (
          <Score {...status.score} />
        ) : (
          <Balance chips={presenter.chips} isWon={presenter.view.value.runWon} isRoomy={isRoomy} />
        )}
        <StatusLine
          status={status}
          isWaiting={isWaiting}
          onChooseTable={between && (() => navigation.showTables())}
        />
      </div>
      <nav class="hud-right" aria-label={t('table.menu')}>
        <div class="menu">
          <LobbyButton isWaiting={isWaiting} onClick={() => void navigation.showLobby()} />
          {offersChart &&
            !shows.hidesChart &&
            button(t('chart.title'), Grid3x3, () => navigation.openDialog('chart'))}
          {shows.livePlay && button(t('record.title'), ChartLine, () => navigation.showRecord())}
          {(shape !== 'narrow' || !exit) &&
            button(t('help.title'), CircleHelp, () => navigation.openDialog('help'))}
          <MuteButton key="mute" mute={mute} />
          {button(t('settings.title'), Settings, () => navigation.openDialog('settings'))}
          {exit && button(t(exit.label), X, () => table.press(exit))}
        </div>
        {(shows.livePlay || shows.fingerprint) && (
          <ShoeButton services={{ store, navigation }} table={table} isWaiting={isWaiting} />
        )}
      </nav>
    </div>
  );
}
