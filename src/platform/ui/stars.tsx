import { Star } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../text/translate.ts';
import './stars.css';

const MOST_STARS = 3;

export const Stars = ({ stars }: { stars: number }): VNode => (
  <span class="stars" role="img" aria-label={t('stars.count', { stars })}>
    {Array.from({ length: MOST_STARS }, (_, index) => (
      <Star
        key={index}
        class={index < stars ? 'star earned' : 'star'}
        style={{ '--index': index }}
        aria-hidden
      />
    ))}
  </span>
);
