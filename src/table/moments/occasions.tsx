import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { handValue, type TableView } from '../../core/engine/index.ts';
import { dealerDraws } from '../../core/engine/rules.ts';
import type { Box } from '../../platform/stage/geometry.ts';
import { formatNumber, t } from '../../text/translate.ts';
import type { ViewProps } from '../feature.ts';
import { placedAt } from '../scene/controls/place.ts';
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

/** How far the room darkens while the dealer has yet to draw: from a fifth card, or a fourth for a large stake. */
function darkness(view: TableView): number {
  const [tension, { total, soft }] = [tensionOf(view), handValue(view.dealer)];
  return tension && dealerDraws(view.rules, total, soft)
    ? (tension - 1 + Number(isLargeStake(view))) * 0.3
    : 0;
}

/** A reason of more characters takes a second line, and the sum makes room for it. */
const BRIEF = 48;

function HugeSum({ net, reason, band }: { net: number; reason: string; band: Box }): VNode {
  const sum = formatNumber(net, 'signed');
  const style = {
    ...placedAt(band),
    '--figures': sum.length,
    '--height': reason.length > BRIEF ? '165cqh' : '195cqh',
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
      {isHuge && <HugeSum net={view.net} reason={t(banner.text)} band={band} />}
      {milestone && isCounted.value && <Milestone key={milestone} chips={milestone} frame={frame.value} />}
    </>
  );
}
