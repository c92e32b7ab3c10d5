import { Fragment, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Format } from '../../../../core/tournament/rooms.ts';
import { t } from '../../../../text/translate.ts';
import './round-plate.css';

interface RoundPlateProps {
  index: number;
  format: Format;
  /** A cut before this round is over, or has been made needless by someone who ran out of chips. */
  nextCut: number;
}

/** The round, and a pip for each one with the cuts marked between them. */
export function RoundPlate({ index, format: { rounds, cuts }, nextCut }: RoundPlateProps): VNode {
  const isLast = index + 1 >= rounds;
  // The felt is the body's background.
  useLayoutEffect(() => {
    document.body.classList.toggle('last-round', isLast);
    return () => document.body.classList.remove('last-round');
  }, [isLast]);
  return (
    <div class="plate round-plate">
      <strong>{t(index < rounds ? 'table.round' : 'table.extraRound', { round: index + 1 })}</strong>{' '}
      <span>{index < rounds && t('table.goalShort', { goal: rounds })}</span>
      <i>
        {Array.from({ length: rounds }, (_, each) => (
          <Fragment key={each}>
            <b class={each < index ? 'played' : each === index ? 'now' : undefined} />
            {cuts.includes(each + 1) && <u class={each + 1 < nextCut ? 'past' : undefined} />}
          </Fragment>
        ))}
      </i>
    </div>
  );
}
