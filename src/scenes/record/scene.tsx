import { Container } from 'pixi.js';
import type { VNode } from 'preact';
import type { Scene } from '../../stage/scenes.ts';
import type { App } from '../app.ts';
import { download } from './download.ts';
import { RecordPage } from './record-page.tsx';
import { SaveActions } from './save-actions.ts';

/** The record is all words and figures, laid on the bare felt. While it is on show it follows other tabs. */
export class RecordScene implements Scene {
  readonly container = new Container();
  readonly html: VNode;
  private readonly app: App;
  private readonly actions: SaveActions;
  private stopFollowing = (): void => {};

  constructor(app: App) {
    this.app = app;
    this.actions = new SaveActions(app.store, download);
    this.html = <RecordPage services={app} actions={this.actions} />;
  }

  enter(): void {
    const { store } = this.app;
    this.actions.outcome.value = null;
    this.stopFollowing = store.changedElsewhere.on(() => void store.catchUp());
    void store.catchUp();
  }

  leave(): void {
    this.stopFollowing();
    this.actions.cancel();
    this.actions.question.value = null;
  }
}
