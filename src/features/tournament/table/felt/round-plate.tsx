import { Fragment, type VNode } from 'preact';
import type { Format } from '../../../../core/tournament/rooms.ts';
import { t } from '../../../../text/translate.ts';
import { useBodyClass } from './body-class.ts';
import './round-plate.css';

interface RoundPlateProps {
  index: number;
  format: Format;
  /** A cut before this round is over, or has been made needless by someone who ran out of chips. */
  nextCut: number;
}

/** More run together into a bar, or the gaps would leave them no width on a phone. */
const MOST_PIPS_APART = 12;

/** The round, and a pip for each one with the cuts marked between them. */
export function RoundPlate({ index, format: { rounds, cuts }, nextCut }: RoundPlateProps): VNode {
  useBodyClass('last-round', index + 1 >= rounds);
  return (
    <div class="plate round-plate">
      <strong>{t(index < rounds ? 'table.round' : 'table.extraRound', { round: index + 1 })}</strong>{' '}
      <span>{index < rounds && t('table.goalShort', { goal: rounds })}</span>
      <i class={rounds > MOST_PIPS_APART ? 'joined' : undefined}>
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
