import { Star } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../text/translate.ts';
import './stars.css';

export function Stars({ stars }: { stars: number }): VNode {
  return (
    <span class="lesson-stars" role="img" aria-label={t('school.stars', { stars })}>
      {[1, 2, 3].map((star) => (
        <Star key={star} class={star <= stars ? 'earned' : undefined} aria-hidden />
      ))}
    </span>
  );
}
