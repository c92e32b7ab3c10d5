import { Eye, EyeOff } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { IconButton } from '../../../platform/ui/icon-button.tsx';
import { t } from '../../../text/translate.ts';
import './felt-card.css';

interface FeltCardProps {
  class?: string;
  title: string;
  /** A line under the title, and something before it, such as stars. */
  detail?: string;
  badge?: ComponentChildren;
  /** It tells of a win or a pass. */
  isGold?: boolean;
  /** Two columns, where the screen has room. */
  isWide?: boolean;
  /** The cards under it are worth a look, so it can be put aside. */
  coversCards?: boolean;
  children: ComponentChildren;
}

/** A card of words and figures, laid on the felt. The buttons that lead on from it are the dock's. */
export function FeltCard({
  class: look = '',
  title,
  detail,
  badge,
  isGold,
  isWide,
  coversCards,
  children,
}: FeltCardProps): VNode {
  const id = useId();
  const [isAside, setAside] = useState(false);

  return (
    <>
      {coversCards && !isAside && <div class="felt-shade" />}
      <section
        class={`felt-card ${look} ${isGold ? 'gold' : ''} ${isWide ? 'wide' : ''} ${isAside ? 'put-aside' : ''}`}
        aria-labelledby={id}
      >
        <header>
          {badge}
          <div>
            <h2 id={id}>{title}</h2>
            {detail && <p>{detail}</p>}
          </div>
          {coversCards && (
            <IconButton
              icon={isAside ? Eye : EyeOff}
              label={t(isAside ? 'panel.show' : 'panel.hide')}
              word={t(isAside ? 'word.results' : 'word.cards')}
              onClick={() => setAside(!isAside)}
            />
          )}
        </header>
        <div class="felt-card-body" tabIndex={0} role="group" aria-labelledby={id} hidden={isAside}>
          {children}
        </div>
      </section>
    </>
  );
}
