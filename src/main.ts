import { computed, effect, signal, untracked } from '@preact/signals';
import { h, render } from 'preact';
import { Sounds } from './audio/sounds.ts';
import { Analyst } from './coach/analyst.ts';
import { isEmbedded } from './embed/frame.ts';
import { Host } from './embed/host.ts';
import { normalGameLink, parseAddress } from './links/address.ts';
import {
  noticePart,
  setNoticeShown,
  setNoticeState,
  showUpgradeBlocked,
  showUpgradeProgress,
  withProgress,
} from './scenes/age-notice/loading.ts';
import { AgeNoticeScene } from './scenes/age-notice/scene.ts';
import type { App } from './scenes/app.ts';
import { forgetOutdatedTable, returnOnBack } from './scenes/browser-history.ts';
import { dialogsPart, recordPart, tablesPart } from './scenes/late-parts.ts';
import { Page } from './scenes/page.tsx';
import { connectPortal } from './scenes/portal.ts';
import { preload } from './scenes/preload.ts';
import { TableScene } from './scenes/table/scene.tsx';
import { Atlas } from './stage/atlas.ts';
import { createRenderer } from './stage/renderer.ts';
import { type Scene, Scenes } from './stage/scenes.ts';
import { Stage } from './stage/stage.ts';
import { openStore, startGame } from './start-game.ts';
import { Database } from './storage/database.ts';
import { tellStorageNews } from './table/storage-news.ts';
import { t } from './text/translate.ts';
import { Announcer } from './ui/announcer.ts';
import { guardAgainstDoublePresses } from './ui/double-press.ts';
import { Mute } from './ui/mute.ts';

const element = <Kind extends HTMLElement>(id: string): Kind => document.querySelector(`#${id}`)!;

/** Makes the scenes, and keeps the one on show in step with where the player is. */
function followNavigation(app: App, table: TableScene): Scenes {
  const scenes = new Scenes(app.stage, () => app.reducedMotion());
  const notice = new AgeNoticeScene(app);
  let record: Scene | undefined;
  let tables: Scene | undefined;
  const sceneNamed = {
    notice: () => notice,
    table: () => table,
    tables: () => (tables ??= new tablesPart.loaded!.TablesScene(app, table.controller)),
    record: () => (record ??= new recordPart.loaded!.RecordScene(app)),
  };
  effect(() => {
    const { scene } = app.navigation.place.value;
    untracked(() => scenes.show(sceneNamed[scene]()));
  });
  return scenes;
}

/** `artwork` is the small atlas, once it and the fonts have arrived. */
export async function start(artwork: Promise<HTMLImageElement>): Promise<void> {
  const address = parseAddress(location.search);
  const normalGame = normalGameLink(location.href);
  if (address.problem) {
    noticePart('problem').textContent = t(address.problem);
    noticePart<HTMLAnchorElement>('normal-game').href = normalGame;
    return setNoticeState('bad-link');
  }
  const host = new Host();
  const database = new Database(address.slot, {
    onProgress: showUpgradeProgress,
    onBlocked: showUpgradeBlocked,
  });
  const [{ store, opening }, renderer, smallAtlas] = await Promise.all([
    openStore(database, address),
    withProgress(0.15, createRenderer(element('stage'))),
    artwork,
  ]);

  const [paused, hidden] = [signal(false), signal(document.hidden)];
  document.addEventListener('visibilitychange', () => {
    hidden.value = document.hidden;
    if (!document.hidden) void store.catchUp();
  });
  const stage = new Stage(renderer, element('safe-area'));
  const settings = store.settings.current;
  const mute = new Mute(store, address.muted);
  const sounds = new Sounds(
    computed(() => (mute.isOn.value || paused.value || hidden.value ? 0 : settings.value.volume)),
  );
  const analyst = new Analyst(() => stage.motion.whenStill());
  const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const app: App = {
    ...startGame({ store, analyst, sounds }, address, normalGame, {
      record: recordPart.load,
      tables: tablesPart.load,
      dialogs: dialogsPart.load,
    }),
    stage,
    sounds,
    mute,
    atlas: new Atlas(stage, smallAtlas),
    announcer: new Announcer(element('announcer')),
    reducedMotion: () => systemReducesMotion.matches || settings.peek().speed === 'instant',
  };
  const { navigation } = app;
  const table = new TableScene(app);

  guardAgainstDoublePresses();
  store.watchOtherTabs();
  tellStorageNews(app, table.controller, (line) => app.announcer.say(t(line)), opening);
  connectPortal(host, app, table.controller, { hidden, paused });
  if (address.table) forgetOutdatedTable(navigation.home);
  // A frame's history is its host's too.
  if (!isEmbedded()) returnOnBack(navigation);

  setNoticeState('ready');
  setNoticeShown(false);
  if (settings.peek().ageAccepted) navigation.showTable();
  render(h(Page, { app, scene: followNavigation(app, table).current, paused }), element('page'));
  host.reportLoaded();
  preload(app, table);
}
