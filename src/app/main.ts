import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { h, render } from 'preact';
import { Analyst } from '../coach/analyst.ts';
import { normalGameLink, parseAddress } from '../model/links/address.ts';
import { pageQuery } from '../model/links/options.ts';
import { Sounds } from '../platform/audio/sounds.ts';
import { isEmbedded } from '../platform/embed/frame.ts';
import { Host } from '../platform/embed/host.ts';
import { Atlas } from '../platform/stage/atlas.ts';
import { createRenderer } from '../platform/stage/renderer.ts';
import { type Scene, sceneChanger } from '../platform/stage/scenes.ts';
import { Stage } from '../platform/stage/stage.ts';
import { Database } from '../platform/storage/database.ts';
import { noteIn } from '../platform/storage/stored-note.ts';
import { guardAgainstDoublePresses } from '../platform/ui/double-press.ts';
import { Mute } from '../platform/ui/mute.ts';
import { followTextSize } from '../platform/ui/text-size.ts';
import type { App } from '../table/feature.ts';
import { followLooks } from '../table/looks/follow.ts';
import { followLowVision } from '../table/low-vision/follow.ts';
import { type TableScene, tableScene } from '../table/scene/scene.tsx';
import { tellStorageNews } from '../table/storage-news.ts';
import { msg } from '../text/message.ts';
import { setLanguage, t } from '../text/translate.ts';
import { languageFor } from './age-notice/language.ts';
import {
  noticePart,
  setNoticeShown,
  setNoticeState,
  showChallenge,
  showUpgradeBlocked,
  showUpgradeProgress,
  withProgress,
} from './age-notice/loading.ts';
import { ageNoticeScene } from './age-notice/scene.ts';
import { Arrival } from './arrival.ts';
import {
  cameFromPractice,
  forgetGameOptions,
  forgetOutdatedTable,
  leavePractice,
  OUTSIDE_PRACTICE,
  returnOnBack,
  takeSceneRequest,
} from './browser-history.ts';
import { FEATURES, loadScreen, PAGES } from './features.ts';
import { followLanguage } from './language.ts';
import { Page } from './page.tsx';
import { connectPortal } from './portal.ts';
import { preload } from './preload.ts';
import { openStore, startGame } from './start-game.ts';

const element = <Kind extends HTMLElement>(id: string): Kind => document.querySelector(`#${id}`)!;

const SPOKEN_LINES_KEPT = 80;

function announce(line: string): void {
  const liveRegion = element('announcer');
  liveRegion.append(Object.assign(document.createElement('p'), { textContent: line }));
  if (liveRegion.childElementCount > SPOKEN_LINES_KEPT) liveRegion.firstElementChild!.remove();
}

/** Makes the scenes, and keeps the one on show in step with where the player is. */
function followNavigation(app: App, table: TableScene, play: () => unknown): ReadonlySignal<Scene | null> {
  const current = signal<Scene | null>(null);
  const show = sceneChanger(app.stage, current, () => app.reducedMotion());
  const made: Record<string, Scene> = { notice: ageNoticeScene(app, play), table };
  app.navigation.place.subscribe(({ scene }) =>
    show((made[scene] ??= PAGES[scene]!.scene.loaded!.createScene(app, table.controller))),
  );
  return current;
}

/** `artwork` is the small atlas, once it and the fonts have arrived. */
export async function start(artwork: Promise<ImageBitmap>): Promise<void> {
  followTextSize(element('safe-area'));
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

  await followLanguage(store, (error) => navigation.alertFailure(error));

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
        : loadScreen(name),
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
    features: FEATURES,
    stage,
    sounds,
    mute,
    speed,
    felt: computed(() => settings.value.felt ?? address.felt ?? 'emerald'),
    atlas: new Atlas(stage, smallAtlas),
    announce,
    reducedMotion: () => systemReducesMotion.matches || speed.peek() === 'instant',
  };

  const table = tableScene(app);

  guardAgainstDoublePresses();
  store.watchOtherTabs(() => !document.hidden);
  tellStorageNews(app, table.controller, (line) => announce(t(line)));
  connectPortal(host, app, table.controller);
  if (address.table) forgetOutdatedTable(navigation.home);
  // A frame's history is its host's too.
  if (!isEmbedded()) returnOnBack(navigation);
  followLowVision(app);
  const looksShown = followLooks(app);
  if (address.ignored.length > 0)
    navigation.alert({ title: msg('link.ignoredTitle'), text: address.ignored });

  const arrival = new Arrival(services, address, noteIn('sessionStorage', database.name), takeSceneRequest());
  arrival.challengeStored.on(forgetGameOptions);
  arrival.challengeStored.on(() => showChallenge(false));
  if (address.practice) noticePart('other-ways').hidden = true;
  if (!address.practice && cameFromPractice()) await store.changeSettings({ ageAccepted: true });
  if (settings.peek().ageAccepted) await arrival.comeBack();
  await looksShown();
  setNoticeState('ready');
  setNoticeShown(false);
  const scene = followNavigation(app, table, () => arrival.play());
  render(h(Page, { app, scene, table: table.controller }), element('page'));
  host.reportLoaded();
  preload(app, table);
}
