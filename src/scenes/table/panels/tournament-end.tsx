import type { VNode } from 'preact';
import { FELTS } from '../../../storage/felts.ts';
import type { TournamentRecord } from '../../../storage/tournament-format.ts';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { roomNumber } from '../../../tournament/rooms.ts';
import { Stars } from '../../../ui/stars.tsx';
import { ChipsTable, resultDetail, resultTitle, TournamentResult } from '../../record/tournament-result.tsx';
import { FeltCard } from './felt-card.tsx';

function whatItOpens(room: number): Message {
  const felt = FELTS[room + 1];
  return felt ? msg('result.nextOpen', { room: msg('room.name', { felt }) }) : msg('result.allWon');
}

export function TournamentEnd({ record }: { record: TournamentRecord }): VNode {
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
        <p class="across">{t(sentences(resultDetail(record), room > 0 && msg('result.feltWon')))}</p>
      )}
      <TournamentResult record={record} />
      <div class="visually-hidden">
        <ChipsTable record={record} />
      </div>
    </FeltCard>
  );
}
