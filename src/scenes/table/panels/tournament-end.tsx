import type { VNode } from 'preact';
import type { TournamentRecord } from '../../../storage/tournament-format.ts';
import { t } from '../../../text/translate.ts';
import { Stars } from '../../../ui/stars.tsx';
import { ChipsTable, resultDetail, resultTitle, TournamentResult } from '../../record/tournament-result.tsx';
import { FeltCard } from './felt-card.tsx';

export function TournamentEnd({ record }: { record: TournamentRecord }): VNode {
  const { stars, places, room } = record;
  return (
    <FeltCard
      title={t(resultTitle(record))}
      detail={t(resultDetail(record))}
      badge={stars > 0 && <Stars stars={stars} />}
      isGold={places[0] === 1}
      isWide
      coversCards
    >
      <TournamentResult record={record} />
      {stars > 0 && room > 0 && <p class="across aside">{t('result.feltWon')}</p>}
      <div class="visually-hidden">
        <ChipsTable record={record} />
      </div>
    </FeltCard>
  );
}
