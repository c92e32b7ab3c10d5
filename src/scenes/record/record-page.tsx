import type { VNode } from 'preact';
import type { RecordTab } from '../../activities/activity.ts';
import { currentDecisions } from '../../stats/decisions.ts';
import { currentTotals } from '../../stats/totals.ts';
import type { SaveStatus } from '../../storage/database.ts';
import type { TableServices } from '../../table/controller.ts';
import { t } from '../../text/translate.ts';
import { MiniCards } from '../../ui/mini-card.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { Decisions } from './decisions.tsx';
import { Figures } from './figures.tsx';
import { Overview } from './overview.tsx';
import './record.css';
import { retention } from './retention.ts';
import { Rounds } from './rounds.tsx';
import type { SaveActions } from './save-actions.ts';
import { SaveDialogs } from './save-dialogs.tsx';
import { Saves } from './saves.tsx';
import { Shoes } from './shoes.tsx';
import { Tournaments } from './tournaments.tsx';

const TABS: RecordTab[] = ['overview', 'rounds', 'decisions', 'tournaments', 'shoes', 'saves'];

interface RecordPageProps {
  services: TableServices;
  actions: SaveActions;
}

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

function Section({ services, actions, tab }: RecordPageProps & { tab: RecordTab }): VNode {
  const { store, analyst, navigation } = services;
  const progress = store.game.progress.value;
  // The player may have gone elsewhere while the browser's file picker was open.
  const onFile = (file: File): void => {
    navigation.showRecord('saves');
    void actions.askToRestore(file);
  };
  if (tab === 'saves') return <Saves store={store} actions={actions} onFile={onFile} />;
  if (tab === 'tournaments') return <Tournaments services={services} />;
  if (tab === 'shoes')
    return <Shoes history={store.history} progress={progress} atTable={navigation.home.game} />;
  if (tab === 'decisions') {
    return (
      <Figures
        progress={progress}
        waiting={t('record.judging')}
        load={(job) => currentDecisions(store, analyst, job)}
      >
        {(stats) => <Decisions services={services} stats={stats} />}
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

export function RecordPage({ services, actions }: RecordPageProps): VNode | null {
  const { store, navigation } = services;
  const place = navigation.place.value;
  if (place.scene !== 'record') return null;
  const { tab, from } = place;
  return (
    <Sheet
      title={t('record.title')}
      below={<SavedOrNot status={store.status.value} />}
      beside={
        <Tabs
          class="tabs"
          label={t('record.sections')}
          tabs={TABS}
          panel="record-body"
          render={(each) => t(`record.tab.${each}`)}
          current={tab}
          onChange={(next) => navigation.showRecord(next)}
        />
      }
      back={
        from.scene === 'lobby'
          ? undefined
          : {
              label: t(from.scene === 'table' ? 'record.back' : 'back'),
              go: () => void navigation.show(from),
            }
      }
      onLobby={() => void navigation.showLobby()}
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
        <Section services={services} actions={actions} tab={tab} />
      </div>
      <SaveDialogs actions={actions} progress={store.game.progress.value} />
    </Sheet>
  );
}
