import { ArrowLeft, ChevronRight, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { roomNamed } from '../../../core/tournament/rooms.ts';
import { takeFocus } from '../../../platform/embed/frame.ts';
import { CardBack } from '../../../platform/ui/card-back.tsx';
import { LongList } from '../../../platform/ui/long-list.tsx';
import { Stars } from '../../../platform/ui/stars.tsx';
import { useDialog } from '../../../platform/ui/use-dialog.tsx';
import type { App, ViewProps } from '../../../table/feature.ts';
import { RetiredShoe, ShoeRow } from '../../../table/replay/retired-shoe.tsx';
import { RoundDialog } from '../../../table/replay/round-dialog.tsx';
import { msg } from '../../../text/message.ts';
import { formatTime, t } from '../../../text/translate.ts';
import { TournamentReview } from '../review/review.tsx';
import { roomTitle } from '../rooms/room-facts.ts';
import type { TournamentRecord } from '../schema.ts';
import { RECORDS } from '../stored.ts';
import { figuresIn, ownPlace, seatingOf } from '../table/record.ts';
import { outcomeOf, resultWord, verdictOn } from './outcome.ts';
import { ChipsChart, ChipsTable, Places, ShareButton } from './tournament-result.tsx';

function TournamentRow({ record, onOpen }: { record: TournamentRecord; onOpen: () => void }): VNode {
  const room = roomTitle(record.room);
  return (
    <button type="button" class="list-row tournament-row" onClick={onOpen}>
      <CardBack felt={roomNamed(record.room).felt} />
      <span class="row-name">
        <b>{t(record.toBeat ? msg('history.challenge', { room }) : room)}</b>{' '}
        <small>{formatTime(new Date(record.time))}</small>
      </span>{' '}
      <span class="row-result">
        <b class={ownPlace(record) === 1 ? 'highlight' : undefined}>{t(resultWord(record))}</b>{' '}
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
    open((onClosed) => (
      <RoundDialog
        services={app}
        record={record.rounds[index]!}
        contest={{ ...seatingOf(record, index), figures: figuresIn(record) }}
        onClosed={onClosed}
      />
    ));
  return (
    <>
      <div class="card wide tournament-summary">
        <header>
          <div>
            <h2 ref={heading} tabIndex={-1}>
              {t(title)} {record.stars > 0 && <Stars stars={record.stars} />}
            </h2>
            <p class="aside">
              {t([msg('asSentence', { words: roomTitle(record.room) }), detail, ...verdictOn(record)])}
            </p>
          </div>
          <button type="button" class="button" onClick={() => void app.navigation.goBack()}>
            <ArrowLeft aria-hidden />
            {t('history.all')}
          </button>
        </header>
        <div class="result-column">
          <Places record={record} hasKey />
          <ShareButton record={record} />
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
