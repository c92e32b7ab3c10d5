import { House } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../text/translate.ts';

export function LobbyButton({ isWaiting, onClick }: { isWaiting?: boolean; onClick: () => void }): VNode {
  return (
    <button type="button" class="round-button labelled" aria-disabled={isWaiting} onClick={onClick}>
      <House aria-hidden />
      {t('lobby.title')}
    </button>
  );
}
