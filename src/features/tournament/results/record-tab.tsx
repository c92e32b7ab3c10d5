import { ArrowLeft, ChevronRight, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { tableName } from '../../../model/table-code.ts';
import { takeFocus } from '../../../platform/embed/frame.ts';
import { CardBack } from '../../../platform/ui/card-back.tsx';
import { LongList } from '../../../platform/ui/long-list.tsx';
import { Stars } from '../../../platform/ui/stars.tsx';
import { useDialog } from '../../../platform/ui/use-dialog.tsx';
import type { App, ViewProps } from '../../../table/feature.ts';
import { RetiredShoe, ShoeRow } from '../../../table/replay/retired-shoe.tsx';
import { type Message, msg } from '../../../text/message.ts';
import { formatTime, t } from '../../../text/translate.ts';
import { Face } from '../face.tsx';
import { feltOf, rulesOf, titleOf } from '../kind.ts';
import { nameOf, peopleOf, playersOf } from '../players.ts';
import { TournamentReview } from '../review/review.tsx';
import { formatLine } from '../rooms/format-words.ts';
import type { TournamentRecord } from '../schema.ts';
import { RECORDS } from '../stored.ts';
import { isWon, ownPlace } from '../table/record.ts';
import { championsIn, outcomeOf, resultWord, verdictOn } from './outcome.ts';
import { TallyBoard } from './tally-board.tsx';
import { ChipsChart, ChipsTable, Places, ShareButton } from './tournament-result.tsx';
import { TournamentRound } from './tournament-round.tsx';

interface RowProps {
  record: TournamentRecord;
  onOpen: () => void;
}

function FriendsRow({ record, onOpen }: RowProps): VNode {
  const names = peopleOf(record).map((who) => nameOf(who));
  return (
    <button type="button" class="list-row tournament-row friends-row" onClick={onOpen}>
      <CardBack felt={feltOf(record)} />
      <span class="row-name">
        <b>{t('history.friends', { title: titleOf(record), names })}</b>{' '}
        <small>{formatTime(new Date(record.time))}</small>
      </span>{' '}
      <span class="row-winners">
        <Trophy aria-hidden />
        {championsIn(record).map((player) => (
          <Face key={player} who={playersOf(record)[player]!} />
        ))}
        <span class="visually-hidden">{t(resultWord(record))}</span>
      </span>
      <ChevronRight aria-hidden />
    </button>
  );
}

function TournamentRow({ record, onOpen }: RowProps): VNode {
  if (record.people > 1) return <FriendsRow record={record} onOpen={onOpen} />;
  const room = titleOf(record);
  return (
    <button type="button" class="list-row tournament-row" onClick={onOpen}>
      <CardBack felt={feltOf(record)} />
      <span class="row-name">
        <b>{t(record.toBeat ? msg('history.challenge', { room }) : room)}</b>{' '}
        <small>{formatTime(new Date(record.time))}</small>
      </span>{' '}
      <span class="row-result">
        <b class={isWon(record) ? 'highlight' : undefined}>{t(resultWord(record))}</b>{' '}
        {record.stars > 0 ? (
          <Stars stars={record.stars} />
        ) : (
          !record.gaveUp && <small>{t('tournament.place', { place: ownPlace(record) })}</small>
        )}
      </span>
      <ChevronRight aria-hidden />
    </button>
  );
}

/** A room's name says its format and table. Any other game spells them out. */
function playedAs(record: TournamentRecord): Message[] {
  const title = msg('asSentence', { words: titleOf(record) });
  if (!record.own && !record.crown) return [title];
  return [title, ...formatLine(record.format), msg('history.table', { table: tableName(rulesOf(record)) })];
}

function TournamentPage({ app, record }: { app: App; record: TournamentRecord }): VNode {
  const [dialog, open] = useDialog();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const body = document.querySelector<HTMLElement>('#record-body')!;
    takeFocus(heading.current!);
    // The focus would otherwise be lost with this page.
    return () => {
      if (body.contains(document.activeElement)) takeFocus(body);
    };
  }, []);
  const { title, detail } = outcomeOf(record);
  const openRound = (index: number): void =>
    open((onClosed) => <TournamentRound app={app} about={{ record, index }} onClosed={onClosed} />);
  return (
    <>
      <div class={`card wide tournament-summary ${record.people > 1 ? 'among-friends' : ''}`}>
        <header>
          <div>
            <h2 ref={heading} tabIndex={-1}>
              {t(title)} {record.stars > 0 && <Stars stars={record.stars} />}
            </h2>
            <p class="aside">{t([...playedAs(record), detail, ...verdictOn(record)])}</p>
          </div>
          <button type="button" class="button" onClick={() => void app.navigation.goBack()}>
            <ArrowLeft aria-hidden />
            {t('history.all')}
          </button>
        </header>
        <div class="result-column">
          <Places record={record} navigation={app.navigation} hasKey />
          <ShareButton record={record} />
          {record.people > 1 && <TallyBoard store={app.store} record={record} />}
        </div>
        <div class="result-column">
          <ChipsChart record={record} />
        </div>
      </div>
      <section class="card wide">
        <h2>{t('review.title')}</h2>
        <TournamentReview services={app} record={record} />
      </section>
      <section class="card">
        <h2>{t('history.rounds')}</h2>
        <p class="aside">{t('history.roundsDetail')}</p>
        <ChipsTable record={record} onOpen={openRound} />
      </section>
      <section class="card list-card few-rows">
        <h2>{t('history.shoes')}</h2>
        {record.shoes.map((shoe) => (
          <ShoeRow
            key={shoe.number}
            shoe={shoe}
            onOpen={() =>
              open((onClosed) => (
                <RetiredShoe
                  history={{ rounds: async () => record.rounds }}
                  shoe={shoe}
                  onClosed={onClosed}
                />
              ))
            }
          />
        ))}
      </section>
      {dialog}
    </>
  );
}

export function RecordTab({ app }: ViewProps): VNode | null {
  const { store, navigation } = app;
  const place = navigation.place.value;
  if (place.scene !== 'record') return null;
  const finished = store.list(RECORDS).length.value;
  if (place.detail) return <TournamentPage app={app} record={place.detail as TournamentRecord} />;
  if (finished === 0) {
    return (
      <section class="card empty">
        <Trophy aria-hidden />
        <h2>{t('history.none')}</h2>
        <p>{t('history.noneDetail')}</p>
        <button type="button" class="button gold" onClick={() => void navigation.open('tournaments')}>
          {t('lobby.chooseRoom')}
        </button>
      </section>
    );
  }
  return (
    <section class="card list-card wide">
      <LongList
        key={finished}
        label={t('history.list')}
        count={finished}
        load={async (from, to) => (await store.list(RECORDS).entries(from, to)).entries}
        renderRow={(each) => (
          <TournamentRow record={each} onOpen={() => void navigation.show({ ...place, detail: each })} />
        )}
      />
    </section>
  );
}
