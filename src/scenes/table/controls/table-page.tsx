import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { commonText } from '../../../ui/text/common.ts';
import { describeTable } from '../../../ui/text/narration.ts';
import { tableText as text } from '../../../ui/text/table.ts';
import { Dialogs } from '../dialogs/dialogs.tsx';
import type { Message } from '../message.ts';
import type { Table } from '../table.ts';
import { Band } from './band.tsx';
import { Dock } from './dock.tsx';
import { Hud } from './hud.tsx';
import { OddsPanel } from './odds-panel.tsx';
import './table.css';

function TableInWords({ table }: { table: Table }): VNode {
  return (
    <section class="visually-hidden" aria-label={text.region}>
      {describeTable(table.presenter.view.value).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </section>
  );
}

export function TablePage({
  table,
  message,
}: {
  table: Table;
  message: ReadonlySignal<Message | null>;
}): VNode {
  const { shape, odds } = table.frame.value;
  return (
    <main class={`scene table-page ${shape}`}>
      <h1 class="visually-hidden">{commonText.title}</h1>
      <TableInWords table={table} />
      <Band table={table} message={message} />
      {odds && <OddsPanel table={table} box={odds} />}
      <Dock table={table} />
      <Hud table={table} />
      <Dialogs table={table} />
    </main>
  );
}
