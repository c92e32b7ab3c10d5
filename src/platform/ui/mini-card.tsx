import type { VNode } from 'preact';
import suits from '../../../assets/suits.json';
import { type Card, rankOf, suitOf } from '../../core/engine/index.ts';
import { cardName } from '../../text/names.ts';
import { formatList, t } from '../../text/translate.ts';
import './mini-card.css';

export function MiniCard({ card }: { card: Card }): VNode {
  return (
    <span class={`mini-card suit-${suitOf(card)}`}>
      {t('card.index', { rank: rankOf(card) })}
      <svg viewBox="0 0 100 100">
        <path d={suits[suitOf(card)]} />
      </svg>
    </span>
  );
}

export function MiniCards({ cards }: { cards: readonly Card[] }): VNode {
  return (
    <span class="mini-cards" role="img" aria-label={formatList(cards.map(cardName))}>
      {cards.map((card, index) => (
        <MiniCard key={index} card={card} />
      ))}
    </span>
  );
}
