import type { VNode } from 'preact';
import { formatNumber, t } from '../../../text/translate.ts';
import { points, pointsGivenUp, type Review } from './analysis.ts';

export const percent = (share: number): string => formatNumber(share / 100, 'percent');

/** A loss of points, with its sign. */
export const lossOf = (lost: number): string => formatNumber(0 - lost, 'signed');

/** How far from one round's bet to the next its cut is drawn. Its moves come before that. */
const CUT_AT = 0.75;
/** More would run together on a phone. */
const MOST_NUMBERS = 9;

/** Each round's number is under its bet. The line is luck, and what a choice gave up drops from it. */
export function ChanceChart({ review }: { review: Review }): VNode {
  const { rounds, start, result, costliest, cuts } = review;
  const x = (round: number): number => (100 * round) / rounds.length;
  const steps = rounds.flatMap(({ choices }, round) =>
    choices.map((choice, turn) => {
      const top = 100 - points(choice.hintChance);
      return {
        choice,
        turn,
        x: x(round + (CUT_AT * turn) / choices.length),
        top,
        bottom: top + pointsGivenUp(choice),
      };
    }),
  );
  const line = [
    ...steps.map((step) => `${step.x},${step.top} ${step.x},${step.bottom}`),
    `100,${100 - result}`,
  ].join(' ');
  const label = t('review.chartInWords', {
    chances: rounds.map((round) => percent(round.start)),
    result: result / 100,
  });
  return (
    <div class="chance-chart keeps-size" role="img" aria-label={label}>
      <div class="plot">
        {[0, 50, 100].map((tick) => (
          <span key={tick} class="tick" style={{ top: `${100 - tick}%` }}>
            <span>{percent(tick)}</span>
          </span>
        ))}
        {cuts.map((cut) => (
          <span key={cut} class="cut-line" style={{ left: `${x(cut - 1 + CUT_AT)}%` }}>
            <span>{t('review.cut')}</span>
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon class="area" points={`0,100 0,${100 - start} ${line} 100,100`} />
          <polyline points={line} />
        </svg>
        {steps.map(({ choice, turn, x: left, top, bottom }) => (
          <>
            {bottom > top && (
              <b
                class={choice === costliest?.choice ? 'drop costliest' : 'drop'}
                style={{ left: `${left}%`, top: `${top}%`, height: `${bottom - top}%` }}
              />
            )}
            {turn === 0 && <i class="round-start" style={{ left: `${left}%`, top: `${top}%` }} />}
          </>
        ))}
        <i style={{ left: '100%', top: `${100 - result}%` }} />
      </div>
      <div class="round-numbers">
        {rounds.map((_, round) => (
          <span key={round}>
            {round % Math.ceil(rounds.length / MOST_NUMBERS) === 0 && formatNumber(round + 1)}
          </span>
        ))}
      </div>
    </div>
  );
}

export function ChanceTable({ review }: { review: Review }): VNode {
  const columns = ['finish.roundColumn', 'review.chanceColumn', 'review.luck', 'review.choices'] as const;
  return (
    <table class="chance-table keeps-size" aria-label={t('review.chart')}>
      <thead>
        <tr>
          {columns.map((id) => (
            <th key={id} scope="col">
              {t(id)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {review.rounds.map(({ start, luck, givenUp }, round) => (
          <tr key={round}>
            <th scope="row">{formatNumber(round + 1)}</th>
            <td>{percent(start)}</td>
            <td>{formatNumber(luck, 'signed')}</td>
            <td class={givenUp > 0 ? 'given-up' : undefined}>{lossOf(givenUp)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
