import { computed, effect, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import type { Sitting } from '../../play/sitting.ts';
import { newTimeline } from '../../stage/motion.ts';
import type { Scene } from '../../stage/scenes.ts';
import { commonText } from '../../ui/text/common.ts';
import { narrate } from '../../ui/text/narration.ts';
import type { App } from '../app.ts';
import { Board } from './board/board.ts';
import { TablePage } from './controls/table-page.tsx';
import { listenForInput } from './input.ts';
import { type Message, messageFor } from './message.ts';
import { Table } from './table.ts';

export class TableScene implements Scene {
  readonly container: Board;
  readonly html: VNode;
  readonly table: Table;
  private listening = new AbortController();

  constructor(app: App) {
    const board = (this.container = new Board(app.atlas));
    const table = (this.table = new Table(app, board));
    const { presenter, teacher } = table;
    const message = computed(() => messageFor(table));
    this.html = <TablePage table={table} message={message} />;

    effect(() => {
      const [frame, { resolution }] = [table.frame.value, app.stage.screen.value];
      untracked(() => {
        presenter.finish();
        board.fit(frame, resolution, commonText.title);
        presenter.rest();
      });
    });

    // The printed rules make way for whatever is said or shuffled over them.
    const isInBand = (said: Message | null): boolean =>
      said !== null && !(said.byHand && table.layout.value.aside);
    const printAlpha = computed(() =>
      isInBand(message.value) || presenter.underWay.value === 'shoeShuffled' ? 0 : 1,
    );
    let finishFade = (): void => {};
    effect(() => {
      const alpha = printAlpha.value;
      untracked(finishFade);
      const fade = newTimeline().to(board.print, { alpha, duration: alpha ? 0.25 : 0.08 });
      finishFade = app.stage.motion.play(fade, 1, () => (board.print.alpha = alpha));
      if (app.settings.isCalm) finishFade();
    });

    presenter.told.on(({ event, view }) => {
      const line = narrate(event, view);
      if (line) app.announcer.say(line);
    });
    const isSpoken = (): boolean =>
      Boolean(table.drillAnswer.value) || presenter.view.value.phase === 'insurance';
    const spoken = computed(
      () =>
        table.notice.value ??
        teacher.hint.value ??
        teacher.coaching.value ??
        (isSpoken() ? message.value : null),
    );
    effect(() => {
      const note: { title?: string; text: string } | null = spoken.value;
      if (note)
        app.announcer.say(note.title ? `${note.title.replace(/\w$/, '$&.')} ${note.text}` : note.text);
    });
  }

  sit(sitting: Sitting): void {
    // The second tap on whatever led here would land on the table.
    if (navigator.userActivation?.isActive !== false) this.table.guard.arm();
    this.table.sit(sitting);
    if (sitting.kind === 'play') this.table.readAloud();
  }

  enter(): void {
    this.listening = new AbortController();
    listenForInput(this.table, this.listening.signal);
  }

  leave(): void {
    this.listening.abort();
    this.table.stand();
  }
}
