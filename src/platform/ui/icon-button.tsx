import { House, type LucideIcon } from 'lucide-preact';
import { type ButtonHTMLAttributes, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '../../text/translate.ts';

/** In large print, every icon has its word. */
export const ShowsWords = createContext(false);

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: LucideIcon;
  label: string;
  /** Short enough to go under the icon. Where it shows it is the button's name, so that it can be spoken. */
  word: string;
}

export function IconButton({ icon: Icon, label, word, ...button }: IconButtonProps): VNode {
  const showsWord = useContext(ShowsWords);
  return (
    <button
      type="button"
      class={`round-button ${showsWord ? 'labelled' : ''}`}
      aria-label={showsWord ? undefined : label}
      title={label}
      {...button}
    >
      <Icon aria-hidden />
      {showsWord && word}
    </button>
  );
}

export function LobbyButton({ isWaiting, onClick }: { isWaiting?: boolean; onClick: () => void }): VNode {
  return (
    <button type="button" class="round-button labelled" aria-disabled={isWaiting} onClick={onClick}>
      <House aria-hidden />
      {t('lobby.title')}
    </button>
  );
}
