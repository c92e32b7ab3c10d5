import { Crown } from 'lucide-preact';
import type { VNode } from 'preact';
import crownUrl from '../../../../assets/crown.webp';
import { formatNumber, t } from '../../../text/translate.ts';
import './picture.css';

export const CrownPicture = (): VNode => (
  <img class="crown-picture" src={crownUrl} alt="" width={840} height={840} draggable={false} />
);

export const CrownCount = ({ count }: { count: number }): VNode => (
  <span
    class={count > 0 ? 'crown-count won' : 'crown-count'}
    role="img"
    aria-label={t('crown.count', { count })}
  >
    <Crown />
    {count > 0 && formatNumber(count)}
  </span>
);
