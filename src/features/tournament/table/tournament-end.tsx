import type { VNode } from 'preact';
import { roomNumber } from '../../../core/tournament/rooms.ts';
import { FELTS } from '../../../model/felts.ts';
import { Stars } from '../../../platform/ui/stars.tsx';
import type { PanelProps } from '../../../table/feature.ts';
import { FeltCard } from '../../../table/scene/controls/felt-card.tsx';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { ChipsTable, resultDetail, resultTitle, TournamentResult } from '../results/tournament-result.tsx';
import type { TournamentRecord } from '../schema.ts';

function whatItOpens(room: number): Message {
  const felt = FELTS[room + 1];
  return felt ? msg('finish.nextOpen', { room: msg('room.name', { felt }) }) : msg('finish.allWon');
}

export function TournamentEnd({ panel: { record } }: PanelProps<{ record: TournamentRecord }>): VNode {
  const { stars, places } = record;
  const room = roomNumber(record.room);
  return (
    <FeltCard
      title={t(resultTitle(record))}
      detail={t(stars > 0 ? whatItOpens(room) : resultDetail(record))}
      badge={stars > 0 && <Stars stars={stars} />}
      isGold={places[0] === 1}
      isWide
      coversCards
    >
      {stars > 0 && (
        <p class="across">{t(sentences(resultDetail(record), room > 0 && msg('finish.feltWon')))}</p>
      )}
      <TournamentResult record={record} />
      <div class="visually-hidden">
        <ChipsTable record={record} />
      </div>
    </FeltCard>
  );
}
