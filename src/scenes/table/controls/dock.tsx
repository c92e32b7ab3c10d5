import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Replay } from '../../../play/replay.ts';
import { commonText } from '../../../ui/text/common.ts';
import { tableText as text } from '../../../ui/text/table.ts';
import type { Controls, Table } from '../table.ts';
import { BettingControls } from './betting-controls.tsx';
import { DockButton } from './dock-button.tsx';
import './dock.css';
import { MoveControls } from './move-controls.tsx';
import { placedAt } from './place.ts';

function ReplayControls({ table }: { table: Table }): VNode {
  const replay = table.sitting.value as Replay;
  const next = replay.commands[replay.stepsTaken - (table.presenter.game.value === replay.game ? 0 : 1)];
  const forward = (): void => (next ? table.proceed() : table.app.showRecord('rounds'));
  return (
    <>
      <DockButton
        table={table}
        class="button main"
        unavailable={replay.stepsTaken === 0}
        onClick={() => replay.back()}
      >
        {text.previous}
      </DockButton>
      <DockButton table={table} class="button gold main" shortcut={next && 'Enter'} primary onClick={forward}>
        {next ? text.next(commonText.moves[next.move]) : text.done}
      </DockButton>
    </>
  );
}

function ControlsFor({ table, controls }: { table: Table; controls: Controls }): VNode {
  const button = (label: string, onClick: () => void, primary: boolean, shortcut?: string): VNode => (
    <DockButton
      table={table}
      class={`button main ${primary ? 'gold' : ''}`}
      primary={primary}
      shortcut={shortcut}
      onClick={onClick}
    >
      {label}
    </DockButton>
  );
  switch (controls) {
    case 'betting':
      return <BettingControls table={table} />;
    case 'moves':
    case 'insurance':
      return <MoveControls table={table} insurance={controls === 'insurance'} />;
    case 'replay':
      return <ReplayControls table={table} />;
    case 'run-lost':
      return button(text.newRun, () => table.proceed(), true, 'Enter');
    case 'run-won':
      return (
        <>
          {button(text.newRun, () => table.open('newRun'), false)}
          {button(text.playOn, () => table.proceed(), true, 'Enter')}
        </>
      );
    case 'drill-answered':
      return (
        <>
          {button(text.chart, () => table.open('chart'), false)}
          {button(text.nextHand, () => table.proceed(), true, 'Enter')}
        </>
      );
  }
}

/** The buttons on the rail. Each set keeps its places for as long as it is shown. */
export function Dock({ table }: { table: Table }): VNode {
  const dock = useRef<HTMLDivElement>(null);
  const controls = table.controls.value;
  const focused = dock.current?.querySelector('button:focus');
  const wasOnButton = Boolean(focused) && focused !== table.clicked;

  // The focused button has just gone with its set. Someone who tabbed to it gets the next main button.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body && !document.activeElement?.closest('[hidden]')) return;
    const next = wasOnButton ? dock.current!.querySelector<HTMLElement>('[data-primary]')! : dock.current!;
    // Taking the focus unasked would pull it from a page that embeds the game.
    if (document.hasFocus()) next.focus({ preventScroll: true });
  }, [controls]);

  return (
    <div
      ref={dock}
      class={`dock ${table.presenter.moving.value ? 'moving' : ''}`}
      style={placedAt(table.frame.value.dock)}
      role="group"
      aria-label={text.controls}
      tabIndex={-1}
    >
      <div key={controls} class={`controls ${controls}`}>
        <ControlsFor table={table} controls={controls} />
      </div>
    </div>
  );
}
