import { signal } from '@preact/signals';
import { Container } from 'pixi.js';
import type { VNode } from 'preact';
import type { Scene } from '../../stage/scenes.ts';
import { commonText } from '../../ui/text/common.ts';
import { tableText } from '../../ui/text/table.ts';
import type { App, RecordTab } from '../app.ts';
import { RecordPage } from './record-page.tsx';

/** The record is all words and figures, laid on the bare felt. */
export class RecordScene implements Scene {
  readonly container = new Container();
  readonly html: VNode;
  private readonly tab = signal<RecordTab>('overview');

  constructor(app: App) {
    const progress = signal(app.session.progress);
    app.session.updates.on(({ caughtUp }) => {
      progress.value = app.session.progress;
      if (caughtUp && this.container.parent)
        app.alert.value = { title: commonText.caughtUpTitle, text: tableText.caughtUp };
    });
    this.html = <RecordPage app={app} tab={this.tab} progress={progress} />;
  }

  turnTo(tab: RecordTab = 'overview'): void {
    this.tab.value = tab;
  }
}
