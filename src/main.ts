import { computed, effect, signal } from '@preact/signals';
import { h, render } from 'preact';
import { Sounds } from './audio/sounds.ts';
import { Host, isEmbedded } from './embed/host.ts';
import { normalGameLink, parseAddress } from './play/address.ts';
import { Analyst } from './play/analyst.ts';
import { Session } from './play/session.ts';
import { Ledger } from './record/ledger.ts';
import { prepareTheRest, loadRecord } from './scenes/afterwards.ts';
import { noticePart, setNoticeShown, setNoticeState, withProgress } from './scenes/age-notice/loading.ts';
import { AgeNoticeScene } from './scenes/age-notice/scene.ts';
import type { App } from './scenes/app.ts';
import { forgetOutdatedTable, returnOnBack } from './scenes/browser-history.ts';
import { Page } from './scenes/page.tsx';
import { connectPortal } from './scenes/portal.ts';
import type { RecordScene } from './scenes/record/scene.tsx';
import { TableScene } from './scenes/table/scene.tsx';
import { Atlas } from './stage/atlas.ts';
import { createRenderer } from './stage/renderer.ts';
import { Scenes } from './stage/scenes.ts';
import { Stage } from './stage/stage.ts';
import { Announcer } from './ui/announcer.ts';
import { Settings } from './ui/settings.ts';
import { commonText } from './ui/text/common.ts';
import { tableText } from './ui/text/table.ts';

const element = <Kind extends HTMLElement>(id: string): Kind => document.querySelector(`#${id}`)!;

/** `artwork` is the small atlas, once it and the fonts have arrived. */
export async function start(artwork: Promise<HTMLImageElement>): Promise<void> {
  const address = parseAddress(location.search);
  if (address.problem) {
    noticePart('problem').textContent = address.problem;
    noticePart<HTMLAnchorElement>('normal-game').href = normalGameLink(location.href);
    return setNoticeState('bad-link');
  }
  const host = new Host();
  const ledger = await Ledger.open(address.slot);
  const settings = new Settings(ledger, await ledger.preferences(), address.muted);
  const [session, renderer, smallAtlas] = await Promise.all([
    Session.open(ledger, address),
    withProgress(0.15, createRenderer(element('stage'))),
    artwork,
  ]);

  const stage = new Stage(renderer, element('safe-area'));
  const scenes = new Scenes(stage, () => settings.isCalm);
  const saveStatus = signal(ledger.status);
  ledger.onStatus = (status) => (saveStatus.value = status);
  const paused = signal(false);
  const hidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => {
    hidden.value = document.hidden;
    if (!document.hidden) void session.catchUp();
  });

  let record: RecordScene | undefined;
  const app: App = {
    stage,
    session,
    settings,
    saveStatus,
    atlas: new Atlas(stage, smallAtlas),
    analyst: new Analyst(() => stage.motion.whenStill()),
    sounds: new Sounds(
      computed(() =>
        settings.muted.value || paused.value || hidden.value ? 0 : settings.values.value.volume,
      ),
    ),
    announcer: new Announcer(element('announcer')),
    alert: signal(
      session.opening === 'damaged' ? { title: commonText.damagedTitle, text: commonText.damaged } : null,
    ),
    showAgeNotice: () => scenes.show(notice),
    showTable(sitting = session) {
      scenes.show(table);
      table.sit(sitting);
    },
    showRecord(tab) {
      loadRecord().then(
        (loaded) => {
          record ??= new loaded.RecordScene(app);
          record.turnTo(tab);
          scenes.show(record);
        },
        () => table.table.tell(commonText.partMissing),
      );
    },
  };
  const notice = new AgeNoticeScene(app);
  const table = new TableScene(app);
  table.table.sit(session);
  if (session.opening === 'table-kept') table.table.tell(tableText.tableKept);
  effect(() => {
    if (saveStatus.value === 'newer')
      app.alert.value = { title: commonText.newerTitle, text: commonText.saveStatus.newer };
  });
  connectPortal(host, table.table, {
    paused,
    atTable: computed(() => scenes.current.value === table && !hidden.value),
  });
  if (address.table) forgetOutdatedTable(session);
  // A frame's history is its host's too.
  if (!isEmbedded()) {
    const isAway = computed(
      () =>
        scenes.current.value === record ||
        (scenes.current.value === table && table.table.sitting.value !== session),
    );
    returnOnBack(isAway, () => app.showTable());
  }
  render(h(Page, { app, scene: scenes.current, paused }), element('page'));

  setNoticeState('ready');
  setNoticeShown(false);
  if (settings.values.value.ageAccepted) app.showTable();
  else app.showAgeNotice();
  host.reportLoaded();
  prepareTheRest(app, table.table);
}
