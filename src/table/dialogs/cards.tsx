import type { VNode } from 'preact';
import { Dialog } from '../../platform/ui/dialog.tsx';
import { HandLines } from '../../platform/ui/hand-lines.tsx';
import { t } from '../../text/translate.ts';
import type { DialogProps } from '../feature.ts';
import { figureAt, handName, resultOf } from '../narration.ts';

/** Every hand on the table, for when some are closed up or show no bet. */
export function CardsDialog({ table, onClosed }: DialogProps): VNode {
  const [view, company] = [table.presenter.view.value, table.seats.value.company ?? []];
  const hands = view.spots.flatMap((each, spot) =>
    each.hands.map(({ cards, bet }, hand) => ({
      ...resultOf(view, { spot, hand }),
      name: handName(view.spots, { spot, hand }, figureAt(view, spot, company)),
      cards,
      bet: table.activity.value.shows.bets ? bet : undefined,
      isOwn: each.player === view.player,
    })),
  );
  return (
    <Dialog title={t('cards.title')} onClosed={onClosed}>
      <HandLines dealer={view.dealer} hands={hands} />
    </Dialog>
  );
}
