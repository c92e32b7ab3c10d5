import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { STARTING_CHIPS } from '../../engine/index.ts';
import { type Rate, RATES, usualRange } from '../../record/chance.ts';
import type { Series } from '../../record/series.ts';
import type { Summary } from '../../record/summary.ts';
import { Choice } from '../../ui/fields.tsx';
import { formatChips, formatRate } from '../../ui/format.ts';
import { recordText as text } from '../../ui/text/record.ts';
import { LineChart, ticksAround } from './line-chart.tsx';

function BalanceChart({ series: { buckets, span, count } }: { series: Series }): VNode {
  const points = [
    { at: 0, value: STARTING_CHIPS, low: STARTING_CHIPS, high: STARTING_CHIPS },
    ...buckets.map(([low, high, value], index) => ({
      at: Math.min(1, ((index + 1) * span) / count),
      value: value!,
      low: low!,
      high: high!,
    })),
  ];
  const low = Math.min(...points.map((point) => point.low));
  const high = Math.max(...points.map((point) => point.high));
  const label = text.balanceChart(count, low, high, points.at(-1)!.value);
  return (
    <LineChart
      points={points}
      ticks={ticksAround(low, high)}
      format={formatChips}
      ends={[text.start, text.after(count)]}
      label={label}
    />
  );
}

function Balance({ summary, run }: { summary: Summary; run: number }): VNode {
  const hasRounds = summary.run.number === run;
  const [span, setSpan] = useState<'run' | 'all'>(hasRounds ? 'run' : 'all');
  return (
    <section class="card chart-card">
      <div class="card-head">
        <h2>{text.balance}</h2>
        <Choice
          label={text.span}
          bare
          options={['run', 'all'] as const}
          value={span}
          nameOf={(option) => text.spans[option]}
          onChange={setSpan}
        />
      </div>
      {span === 'all' || hasRounds ? (
        <BalanceChart series={span === 'all' ? summary.balance : summary.run.balance} />
      ) : (
        <p>{text.runNotStarted}</p>
      )}
    </section>
  );
}

function AgainstChance({
  summary: { rounds, counts, expected },
  rate,
}: {
  summary: Summary;
  rate: Rate;
}): VNode {
  const count = counts[rate];
  const [low, high] = usualRange(rounds, expected[rate] / rounds);
  const margin = Math.max(1, (high - low) * 0.35);
  const [from, to] = [Math.min(low, count) - margin, Math.max(high, count) + margin];
  const along = (value: number): number => (100 * (value - from)) / (to - from);
  return (
    <li>
      <p>
        <b>
          {text.rates[rate]}: {formatChips(count)} ({formatRate(count / rounds)})
        </b>{' '}
        <span>{text.standing[count < low ? 'below' : count > high ? 'above' : 'within']}</span>
      </p>
      <div class="range">
        <span style={{ left: `${along(low)}%`, right: `${100 - along(high)}%` }} />
        <i style={{ left: `${along(count)}%` }} />
      </div>
      <small>{text.usual(low, high, formatRate(expected[rate] / rounds))}</small>
    </li>
  );
}

export function Overview({ summary, run }: { summary: Summary; run: number }): VNode {
  const figures = [
    [text.roundsFinished, formatChips(summary.rounds)],
    ...RATES.map((rate) => [text.rates[rate], formatChips(summary.counts[rate])]),
    [text.highest, formatChips(summary.highest)],
    [text.runsWon, formatChips(summary.runsWon)],
    [text.runsLost, formatChips(summary.runsLost)],
    [text.quickestWin, text.quickest(summary.quickestWin)],
  ];
  return (
    <>
      <dl class="card figures wide">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Balance summary={summary} run={run} />
      {summary.rounds > 0 && (
        <section class="card">
          <h2>{text.chanceTitle}</h2>
          <p class="aside">{text.chanceIntro(summary.rounds)}</p>
          <ul class="chances">
            {RATES.map((rate) => (
              <AgainstChance key={rate} summary={summary} rate={rate} />
            ))}
          </ul>
          <p class="aside">{text.sample(summary.rounds)}</p>
        </section>
      )}
    </>
  );
}
