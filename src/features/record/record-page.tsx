import type { VNode } from 'preact';
import type { SaveStatus } from '../../platform/storage/database.ts';
import { MiniCards } from '../../platform/ui/mini-card.tsx';
import { Sheet } from '../../platform/ui/sheet.tsx';
import { Tabs } from '../../platform/ui/tabs.tsx';
import type { App, Slots, ViewProps } from '../../table/feature.ts';
import { slotsOf } from '../../table/slot.tsx';
import { type Message, msg } from '../../text/message.ts';
import { t } from '../../text/translate.ts';
import { Decisions } from './decisions.tsx';
import { Figures } from './figures.tsx';
import { Overview } from './overview.tsx';
import { Rounds } from './rounds.tsx';
import { retention } from './saves/retention.ts';
import type { SaveActions } from './saves/save-actions.ts';
import { SaveDialogs } from './saves/save-dialogs.tsx';
import { Saves } from './saves/saves.tsx';
import { Shoes } from './shoes.tsx';
import { currentDecisions } from './stats/decisions.ts';
import { currentTotals } from './stats/totals.ts';
import './record.css';

const TABS = { before: ['overview', 'rounds', 'decisions'], after: ['shoes', 'saves'] } as const;

interface RecordPageProps extends ViewProps {
  actions: SaveActions;
}

const ownTab = (name: (typeof TABS)[keyof typeof TABS][number]): [string, Message] => [
  name,
  msg(`record.tab.${name}`),
];

const addedTabs = ({ features }: App): NonNullable<Slots['recordTab']>[] =>
  slotsOf(features).flatMap(({ recordTab }) => recordTab ?? []);

function Empty({ onPlay }: { onPlay: () => void }): VNode {
  return (
    <section class="card empty">
      <MiniCards cards={['AS', '6H']} />
      <h2>{t('record.emptyTitle')}</h2>
      <p>{t('record.empty')}</p>
      <button type="button" class="button gold" onClick={onPlay}>
        {t('record.playNow')}
      </button>
    </section>
  );
}

function Section({ actions, tab, ...props }: RecordPageProps & { tab: string }): VNode {
  const { app: services } = props;
  const { store, analyst, navigation } = services;
  const progress = store.game.progress.value;
  // The player may have gone elsewhere while the browser's file picker was open.
  const onFile = (file: File): void => {
    void navigation.open('record', 'saves');
    void actions.askToRestore(file);
  };
  if (tab === 'saves') return <Saves store={store} actions={actions} onFile={onFile} />;
  const added = addedTabs(services).find(({ name }) => name === tab);
  if (added) return <added.View {...props} />;
  if (tab === 'shoes')
    return <Shoes history={store.history} progress={progress} atTable={navigation.home.game} />;
  if (tab === 'decisions') {
    return (
      <Figures
        progress={progress}
        waiting={t('record.judging')}
        load={(job) => currentDecisions(store, analyst, job)}
      >
        {(stats) => <Decisions {...props} stats={stats} />}
      </Figures>
    );
  }
  if (progress.save.roundsFinished === 0) return <Empty onPlay={() => navigation.showTable()} />;
  if (tab === 'rounds') return <Rounds services={services} progress={progress} />;
  return (
    <Figures progress={progress} waiting={t('record.addingUp')} load={(job) => currentTotals(store, job)}>
      {(totals) => <Overview services={services} totals={totals} run={progress.save.run} />}
    </Figures>
  );
}

function SavedOrNot({ status }: { status: SaveStatus }): VNode {
  const cleared = retention();
  if (status !== 'saved') return <p class="flagged">{t('storage.notSaved')}</p>;
  return cleared ? <p class="flagged">{t(`storage.savedFor.${cleared}`)}</p> : <p>{t('storage.saved')}</p>;
}

export function RecordPage(props: RecordPageProps): VNode | null {
  const { app, actions } = props;
  const { store, navigation } = app;
  const place = navigation.place.value;
  if (place.scene !== 'record') return null;
  const { part: tab = 'overview', from } = place;
  const tabs = new Map([
    ...TABS.before.map(ownTab),
    ...addedTabs(app).map(({ name, title }): [string, Message] => [name, title]),
    ...TABS.after.map(ownTab),
  ]);
  return (
    <Sheet
      title={t('record.title')}
      below={<SavedOrNot status={store.status.value} />}
      beside={
        <Tabs
          class="tabs"
          label={t('record.sections')}
          tabs={[...tabs.keys()]}
          panel="record-body"
          render={(each) => t(tabs.get(each)!)}
          current={tab}
          onChange={(next) => void navigation.open('record', next)}
        />
      }
      back={
        !from || from.scene === 'lobby'
          ? undefined
          : {
              label: t(from.scene === 'table' ? 'back.toTable' : 'back'),
              go: () => void navigation.show(from),
            }
      }
      onLobby={() => void navigation.open('lobby')}
      onEscape={() => void navigation.goBack()}
    >
      <div
        key={tab}
        id="record-body"
        class={`sheet-body ${tab}`}
        role="tabpanel"
        aria-labelledby={`tab-${tab}`}
        tabIndex={0}
      >
        <Section {...props} tab={tab} />
      </div>
      <SaveDialogs actions={actions} progress={store.game.progress.value} />
    </Sheet>
  );
}
