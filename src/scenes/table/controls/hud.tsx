import { useComputed } from '@preact/signals';
import { ChartLine, CircleHelp, Fingerprint, Grid3x3, Settings, Volume2, VolumeX, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { type Game, GOAL_CHIPS, shoeFingerprint, unseenCards } from '../../../engine/index.ts';
import type { Drill } from '../../../play/drill.ts';
import type { Replay } from '../../../play/replay.ts';
import { hiLoCount } from '../../../strategy/count.ts';
import { formatChips } from '../../../ui/format.ts';
import { chartText } from '../../../ui/text/chart.ts';
import { commonText } from '../../../ui/text/common.ts';
import { rulesText } from '../../../ui/text/rules.ts';
import { tableText as text } from '../../../ui/text/table.ts';
import type { Table } from '../table.ts';
import './hud.css';
import { placedAt } from './place.ts';

type Props = { table: Table };

/** The width from which the menu has room for a fifth button. */
const ROOM_FOR_CHART = 900;

function Balance({ table: { presenter } }: Props): VNode {
  const chips = presenter.chips.value;
  return (
    <div class="plate balance" role="group" aria-label={text.chips}>
      <strong>{formatChips(chips)}</strong>{' '}
      <span>
        {presenter.view.value.runWon ? text.runIsWon : text.toGoal(GOAL_CHIPS)}
        {!presenter.view.value.runWon && <span class="unit">{text.unit}</span>}
      </span>
      <i class="goal">
        <i style={{ transform: `translateX(${Math.min(0, (chips / GOAL_CHIPS - 1) * 100)}%)` }} />
      </i>
    </div>
  );
}

/** A replay or a drill keeps its own score, outside any signal. It changes only with `game` or `answer`. */
function Occasion({ table }: Props & { game: Game; answer: Drill['answer'] }): VNode {
  const sitting = table.sitting.value;
  const [replay, drill] = [sitting as Replay, sitting as Drill];
  const [title, detail] =
    sitting.kind === 'replay'
      ? [text.replayOf(replay.round.number), text.replayStep(replay.stepsTaken, replay.commands.length)]
      : [
          drill.asked > 0 ? text.drillScore(drill.right, drill.asked) : drill.title,
          text.drillToLearn(drill.toLearn),
        ];
  return (
    <div class="plate occasion">
      <strong>{title}</strong> <span>{detail}</span>
    </div>
  );
}

function Status({ table }: Props): VNode {
  const { app, presenter } = table;
  const { kind } = table.sitting.value;
  const status = app.saveStatus.value;
  const name = rulesText.tableName(presenter.view.value.rules);
  const count =
    kind === 'play' && app.settings.values.value.count && hiLoCount(unseenCards(presenter.game.value));
  return (
    <p class="status">
      {kind !== 'play' ? (
        <span>{`${text[kind]} · ${name}`}</span>
      ) : status === 'saved' ? (
        <span>{text.tableStatus(name)}</span>
      ) : (
        <span class="flagged">{status === 'practice' ? text.practice(name) : commonText.notSaved}</span>
      )}{' '}
      {count && <span>{text.count(count.running, count.true)}</span>}
    </p>
  );
}

interface MenuButtonProps extends Props {
  label: string;
  onClick: () => void;
  pressed?: boolean;
  children: ComponentChildren;
}

function MenuButton({ table, label, onClick, pressed, children }: MenuButtonProps): VNode {
  return (
    <button
      type="button"
      class="round-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={table.presenter.moving.value || table.saving.value}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

function ShoeButton({ table }: Props): VNode {
  const shoe = table.presenter.shoe;
  const print = useComputed(() => shoeFingerprint(shoe.value).slice(0, 8)).value;
  return (
    <button
      type="button"
      class="shoe-button"
      aria-disabled={table.presenter.moving.value}
      onClick={() => table.open('shoe')}
    >
      <span>
        <Fingerprint aria-hidden /> {text.shoe(shoe.value.number)}
      </span>{' '}
      <span class="visually-hidden">{text.fingerprint}</span> <code>{print}</code>
    </button>
  );
}

export function Hud({ table }: Props): VNode {
  const { app } = table;
  const { inner, corners, shape } = table.frame.value;
  const { kind } = table.sitting.value;
  const { odds, coach, count } = app.settings.values.value;
  const muted = app.settings.muted.value;
  const offersChart =
    (odds || coach || count || kind !== 'play') && shape === 'roomy' && inner.width >= ROOM_FOR_CHART;
  return (
    <div class="hud" style={placedAt({ ...inner, height: corners[0].height })}>
      <div class="hud-left">
        {kind === 'play' ? (
          <Balance table={table} />
        ) : (
          <Occasion table={table} game={table.presenter.game.value} answer={table.drillAnswer.value} />
        )}
        <Status table={table} />
      </div>
      <nav class="hud-right" aria-label={text.menu}>
        <div class="menu">
          {offersChart && (
            <MenuButton table={table} label={chartText.title} onClick={() => table.open('chart')}>
              <Grid3x3 aria-hidden />
            </MenuButton>
          )}
          {kind === 'play' && (
            <MenuButton table={table} label={text.record} onClick={() => app.showRecord()}>
              <ChartLine aria-hidden />
            </MenuButton>
          )}
          <MenuButton table={table} label={text.howToPlay} onClick={() => table.open('help')}>
            <CircleHelp aria-hidden />
          </MenuButton>
          <MenuButton table={table} label={text.mute} pressed={muted} onClick={() => table.toggleMute()}>
            {muted ? <VolumeX aria-hidden /> : <Volume2 aria-hidden />}
          </MenuButton>
          <MenuButton table={table} label={text.settings} onClick={() => table.open('settings')}>
            <Settings aria-hidden />
          </MenuButton>
          {kind !== 'play' && (
            <MenuButton
              table={table}
              label={kind === 'drill' ? text.leaveDrill : text.leaveReplay}
              onClick={() => (kind === 'drill' ? app.showTable() : app.showRecord('rounds'))}
            >
              <X aria-hidden />
            </MenuButton>
          )}
        </div>
        {kind === 'play' && <ShoeButton table={table} />}
      </nav>
    </div>
  );
}
