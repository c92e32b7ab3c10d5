import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { handValue, type TableView } from '../../core/engine/index.ts';
import { dealerDraws } from '../../core/engine/rules.ts';
import { formatNumber, t } from '../../text/translate.ts';
import type { ViewProps } from '../feature.ts';
import { onStage, placedAt } from '../scene/controls/place.ts';
import type { Frame } from '../scene/layout/frame.ts';
import type { Layout } from '../scene/layout/places.ts';
import { isLargeStake, tensionOf } from '../timing.ts';
import { Lamp } from './lamp.tsx';
import { Milestone } from './milestone.tsx';
import './wins.css';

interface OccasionsProps extends ViewProps {
  layout: ReadonlySignal<Layout>;
  frame: ReadonlySignal<Frame>;
}

/** How far the room darkens, until the result: from the dealer's fifth card, or a fourth for a large stake. */
function darkness(view: TableView): number {
  const { total, soft } = handValue(view.dealer);
  const beforeCard = dealerDraws(view.rules, total, soft)
    ? view
    : { ...view, dealer: view.dealer.slice(0, -1) };
  const tension = tensionOf(beforeCard);
  return tension && (tension - 1 + Number(isLargeStake(view))) * 0.3;
}

/** A reason of more characters takes a second line, and the sum makes room for it. */
const BRIEF = 48;

function HugeSum({ view, reason, layout }: { view: TableView; reason: string; layout: Layout }): VNode {
  const [sum, { band, cards }] = [formatNumber(view.net, 'signed'), layout];
  const dealers = cards.find(({ order }) => order === view.dealerIds[0])!;
  // It rises over the foot of the dealer's cards, and stops short of their indices.
  const room = band.height * (reason.length > BRIEF ? 0.68 : 0.95) + dealers.width * 0.95;
  const style = {
    ...placedAt(band),
    '--figures': sum.length,
    '--height': onStage(Math.min(room, band.height * 2)),
  };
  return (
    <div class="huge-sum" style={style} data-reason={reason} aria-hidden="true">
      <b data-sum={sum} />
    </div>
  );
}

/**
 * What the page adds to a moment. It follows the banner and the view, so a skip or a reload shows the same, and a
 * screen reader has it all from the band.
 */
export function Occasions({ app, table, layout, frame }: OccasionsProps): VNode | null {
  const { presenter } = table;
  const isCounted = useComputed(() => presenter.chips.value >= presenter.view.value.chips);
  // Large print's felt is plain, and its band says all of this.
  if (frame.value.print.isLarge) return null;
  const { view, underWay } = presenter.shown.value;
  const { band } = layout.value;
  const banner = table.panel.value ? null : table.banner.value;
  const isHuge = banner?.size === 'huge';
  // A tournament has its own light for a showdown and for its end.
  const hasRays = isHuge || (banner?.look === 'victory' && Boolean(table.status.value.goal));
  const drawing = underWay === 'showdown' || app.reducedMotion() ? 0 : darkness(view);
  const milestone = table.activityBanner.value?.milestone;
  return (
    <>
      <Lamp over={band} darkness={hasRays ? 1 : drawing} hasRays={hasRays} />
      {isHuge && <HugeSum view={view} reason={t(banner.text)} layout={layout.value} />}
      {milestone && isCounted.value && <Milestone key={milestone} chips={milestone} frame={frame.value} />}
    </>
  );
}
