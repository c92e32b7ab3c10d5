import { computed, effect, untracked } from '@preact/signals';
import { h, render } from 'preact';
import { Arrival } from './arrival.ts';
import { Sounds } from './audio/sounds.ts';
import { Analyst } from './coach/analyst.ts';
import { isEmbedded } from './embed/frame.ts';
import { Host } from './embed/host.ts';
import { normalGameLink, parseAddress } from './links/address.ts';
import { pageQuery } from './links/options.ts';
import type { LateScene, Place } from './navigation.ts';
import { languageFor } from './scenes/age-notice/language.ts';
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
import {
  cameFromPractice,
  forgetGameOptions,
  forgetOutdatedTable,
  leavePractice,
  OUTSIDE_PRACTICE,
  returnOnBack,
  takeSceneRequest,
} from './scenes/browser-history.ts';
import { showFelt } from './scenes/felt.ts';
import { followLanguage } from './scenes/language.ts';
import { LATE_PARTS } from './scenes/late-parts.ts';
import { Page } from './scenes/page.tsx';
import { connectPortal } from './scenes/portal.ts';
import { preload } from './scenes/preload.ts';
import { tabMemory } from './scenes/tab-memory.ts';
import { TableScene } from './scenes/table/scene.tsx';
import { Atlas } from './stage/atlas.ts';
import { createRenderer } from './stage/renderer.ts';
import { type Scene, Scenes } from './stage/scenes.ts';
import { Stage } from './stage/stage.ts';
import { openStore, startGame } from './start-game.ts';
import { Database } from './storage/database.ts';
import { tellStorageNews } from './table/storage-news.ts';
import { msg } from './text/message.ts';
import { setLanguage, t } from './text/translate.ts';
import { Announcer } from './ui/announcer.ts';
import { guardAgainstDoublePresses } from './ui/double-press.ts';
import { Mute } from './ui/mute.ts';

const element = <Kind extends HTMLElement>(id: string): Kind => document.querySelector(`#${id}`)!;

/** Makes the scenes, and keeps the one on show in step with where the player is. */
function followNavigation(app: App, table: TableScene, play: () => unknown): Scenes {
  const scenes = new Scenes(app.stage, () => app.reducedMotion());
  const made: Partial<Record<Place['scene'], Scene>> = { notice: new AgeNoticeScene(app, play), table };
  const sceneNamed = (name: Place['scene']): Scene =>
    (made[name] ??= LATE_PARTS[name as LateScene].loaded!.createScene(app, table.controller));
  effect(() => {
    const { scene } = app.navigation.place.value;
    untracked(() => scenes.show(sceneNamed(scene)));
  });
  return scenes;
}

/** `artwork` is the small atlas, once it and the fonts have arrived. */
export async function start(artwork: Promise<ImageBitmap>): Promise<void> {
  const address = parseAddress(pageQuery());
  const normalGame = normalGameLink(location.href);
  if (address.problem) {
    await setLanguage(languageFor());
    noticePart('problem').textContent = t(address.problem);
    noticePart<HTMLAnchorElement>('normal-game').href = normalGame;
    return setNoticeState('bad-link');
  }
  const host = new Host();
  const database = new Database(address.slot, {
    onProgress: showUpgradeProgress,
    onBlocked: showUpgradeBlocked,
  });
  const [store, renderer, smallAtlas] = await Promise.all([
    openStore(database, address),
    withProgress(0.15, createRenderer(element('stage'))),
    artwork,
  ]);

  await followLanguage(store, (text) =>
    navigation.alert({ title: msg('loading.failedTitle'), text, offersReload: true }),
  );

  const stage = new Stage(renderer, element('safe-area'));
  const settings = store.settings.current;
  const mute = new Mute(store, address.muted);
  const analyst = new Analyst(() => stage.motion.whenStill());
  const services = startGame(
    { store, analyst, sounds: { play: (name) => sounds.play(name) } },
    address,
    normalGame,
    (name) =>
      address.practice && OUTSIDE_PRACTICE.includes(name)
        ? leavePractice(normalGame, name)
        : LATE_PARTS[name].load(),
  );
  const { navigation } = services;
  navigation.hidden.value = document.hidden;
  document.addEventListener('visibilitychange', () => {
    navigation.hidden.value = document.hidden;
    if (!document.hidden) void store.catchUp();
  });
  const sounds: Sounds = new Sounds(
    computed((): number =>
      mute.isOn.value || navigation.paused.value || navigation.hidden.value ? 0 : settings.value.volume,
    ),
  );
  const speed = computed(() => settings.value.speed ?? address.speed ?? 'normal');
  const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const app: App = {
    ...services,
    stage,
    sounds,
    mute,
    speed,
    felt: computed(() => settings.value.felt ?? address.felt ?? 'emerald'),
    atlas: new Atlas(stage, smallAtlas),
    announcer: new Announcer(element('announcer')),
    reducedMotion: () => systemReducesMotion.matches || speed.peek() === 'instant',
  };

  const table = new TableScene(app);

  guardAgainstDoublePresses();
  store.watchOtherTabs(() => !document.hidden);
  tellStorageNews(app, table.controller, (line) => app.announcer.say(t(line)));
  connectPortal(host, app, table.controller);
  if (address.table) forgetOutdatedTable(navigation.home);
  // A frame's history is its host's too.
  if (!isEmbedded()) returnOnBack(navigation);
  showFelt(app);
  if (address.ignored.length > 0)
    navigation.alert({ title: msg('link.ignoredTitle'), text: address.ignored });

  const arrival = new Arrival(services, address, tabMemory(database.name), takeSceneRequest());
  arrival.challengeStored.on(forgetGameOptions);
  noticePart('other-ways').hidden = Boolean(address.practice ?? address.challenge);
  if (!address.practice && cameFromPractice()) await store.changeSettings({ ageAccepted: true });
  if (settings.peek().ageAccepted) await arrival.comeBack();
  setNoticeState('ready');
  setNoticeShown(false);
  render(
    h(Page, {
      app,
      scene: followNavigation(app, table, () => arrival.play()).current,
      table: table.controller,
    }),
    element('page'),
  );
  host.reportLoaded();
  preload(app, table);
}
