import type { ComponentChildren, VNode } from 'preact';
import type { Card } from '../../core/engine/index.ts';
import { betOf } from '../../model/company.ts';
import { Dialog } from '../../platform/ui/dialog.tsx';
import { Portrait } from '../../platform/ui/portrait.tsx';
import { courtName, figureName } from '../../text/names.ts';
import { t } from '../../text/translate.ts';
import type { DialogProps } from '../feature.ts';
import './figure-card.css';

interface FigureCardProps {
  figure: Card;
  onClosed: () => void;
  children: ComponentChildren;
}

/** Who a computer player is, above what there is to say of them here. */
export const FigureCard = ({ figure, onClosed, children }: FigureCardProps): VNode => (
  <Dialog title={t(figureName(figure))} onClosed={onClosed}>
    <div class="figure-card">
      <div class="figure-head">
        <Portrait figure={figure} />
        <p>
          <b>{t(courtName(figure))}</b> {t('figure.story', { figure })}
        </p>
      </div>
      <div class="figure-facts">{children}</div>
    </div>
  </Dialog>
);

export function CompanionDialog({ about, onClosed }: DialogProps): VNode {
  const figure = about as Card;
  return (
    <FigureCard figure={figure} onClosed={onClosed}>
      <h3>{t('figure.atYourTable')}</h3>
      <p>{t('figure.betsFlat', { bet: betOf(figure) })}</p>
    </FigureCard>
  );
}
