import type { VNode } from 'preact';
import { roomNumber, ROOMS } from '../../../core/tournament/rooms.ts';
import { Stars } from '../../../platform/ui/stars.tsx';
import type { PanelProps } from '../../../table/feature.ts';
import { FeltCard } from '../../../table/scene/controls/felt-card.tsx';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { roomTitle } from '../names.ts';
import { ChipsTable, resultDetail, resultTitle, TournamentResult } from '../results/tournament-result.tsx';
import type { TournamentRecord } from '../schema.ts';
import { ownPlace } from './record.ts';

function whatItOpens(room: number): Message {
  const next = ROOMS[room + 1];
  return next
    ? msg('finish.nextOpen', { room: roomTitle(next.name) })
    : msg('finish.allWon', { rooms: ROOMS.length });
}

export function TournamentEnd({ panel: { record } }: PanelProps<{ record: TournamentRecord }>): VNode {
  const { stars } = record;
  const room = roomNumber(record.room);
  return (
    <FeltCard
      title={t(resultTitle(record))}
      detail={t(stars > 0 ? whatItOpens(room) : resultDetail(record))}
      badge={stars > 0 && <Stars stars={stars} />}
      isGold={ownPlace(record) === 1}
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
