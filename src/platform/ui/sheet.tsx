import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../text/translate.ts';
import { IconButton } from './icon-button.tsx';
import { LobbyButton } from './icon-button.tsx';
import './styles/sheet.css';
import { usePage } from './use-page.ts';

interface SheetProps {
  class?: string;
  title: string;
  /** A line under the title, and anything beside it. */
  below: ComponentChildren;
  beside?: ComponentChildren;
  /** Without it, Back is the lobby. */
  back?: { label: string; go: () => void };
  onLobby: () => void;
  /** By default it is Back. */
  onEscape?: () => void;
  /** The part that scrolls has the class `sheet-body`. */
  children: ComponentChildren;
}

/** A scene of words and figures on the bare felt, with the ways back. */
export function Sheet({
  class: look = '',
  title,
  below,
  beside,
  back,
  onLobby,
  onEscape,
  children,
}: SheetProps): VNode {
  const { heading, onKeyDown } = usePage(onEscape ?? back?.go ?? onLobby);
  return (
    <main class={`scene sheet ${look}`} tabIndex={-1} onKeyDown={onKeyDown}>
      <header>
        {back && <IconButton icon={ArrowLeft} label={back.label} word={t('word.back')} onClick={back.go} />}
        <LobbyButton onClick={onLobby} />
        <div class="sheet-title">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {below}
        </div>
        {beside}
      </header>
      {children}
    </main>
  );
}
