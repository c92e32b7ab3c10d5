import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import './styles/dialog.css';
import { t } from '../../text/translate.ts';
import { mayTakeFocus } from '../embed/frame.ts';
import { guard, SAME_SPOT_PX } from './double-press.ts';
import { IconButton } from './icon-button.tsx';

/** As long as the style sheet takes to fade a closed dialog. */
const EXIT_MS = 140;

interface DialogProps {
  title: string;
  /** Called once it has closed and faded. */
  onClosed: () => void;
  size?: 'small' | 'medium' | 'large';
  /** Called as it closes. */
  onClose?: () => void;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export const closeDialogOf = (event: Event): void =>
  (event.currentTarget as HTMLElement).closest('dialog')!.close();

/** Lifts a dialog whose dangerous button has come up where the player was tapping, so that more taps miss it. */
function keepClearOfTap(dialog: HTMLDialogElement): void {
  const [{ at }, button] = [guard.latest, dialog.querySelector('footer .danger')];
  if (!button || typeof at === 'string') return;
  const { top, bottom } = button.getBoundingClientRect();
  if (at.y < top - SAME_SPOT_PX || at.y > bottom + SAME_SPOT_PX) return;
  const room = `min(100%, ${at.y - SAME_SPOT_PX / 2}px)`;
  dialog.style.bottom = `calc(100% - ${room})`;
  dialog.style.maxHeight = `calc(${room} - max(0.5rem, env(safe-area-inset-top)))`;
  dialog.style.marginBottom = '0';
}

/** A modal dialog that opens when it is mounted. */
export function Dialog({ title, onClosed, size = 'medium', onClose, actions, children }: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const exit = useRef<ReturnType<typeof setTimeout>>(undefined);
  const titleId = useId();
  const [isRinged, setRinged] = useState(false);
  const followRing = (event: Event): void =>
    setRinged((event.currentTarget as Element).matches(':focus-visible'));
  useLayoutEffect(() => {
    const dialog = ref.current!;
    // Safari does not focus a clicked button, and would then ring the text as if a key had led here.
    const focusVisible = document.activeElement?.matches(':focus-visible');
    const open = (): void => {
      dialog.showModal();
      keepClearOfTap(dialog);
      // Starting on the text lets the arrow keys scroll it, and keeps a stray Enter off the buttons.
      dialog.querySelector<HTMLElement>('.dialog-body')!.focus({ focusVisible, preventScroll: true });
    };
    // Opening takes the focus, so in a frame it waits until the player has turned to the game.
    if (mayTakeFocus()) open();
    else addEventListener('focus', open, { once: true });
    return () => {
      removeEventListener('focus', open);
      clearTimeout(exit.current);
      // Closing, unlike removal, gives the focus back.
      if (mayTakeFocus()) dialog.close();
    };
  }, []);

  const fadeOut = (): void => {
    if (!ref.current?.isConnected) return;
    onClose?.();
    exit.current = setTimeout(onClosed, EXIT_MS);
  };
  return (
    <dialog
      ref={ref}
      class={`dialog ${size} ${isRinged ? 'ringed' : ''}`}
      aria-labelledby={titleId}
      onClose={fadeOut}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t('close')} word={t('word.close')} onClick={closeDialogOf} />
      </header>
      <div
        class="dialog-body"
        tabIndex={0}
        role="group"
        aria-labelledby={titleId}
        onFocus={followRing}
        onBlur={followRing}
        onKeyUp={followRing}
      >
        {children}
      </div>
      {actions && <footer>{actions}</footer>}
    </dialog>
  );
}

const CancelButton = (): VNode => (
  <button type="button" class="button" onClick={closeDialogOf}>
    {t('cancel')}
  </button>
);

interface ConfirmProps extends Pick<DialogProps, 'title' | 'onClosed' | 'children'> {
  confirm: string;
  onConfirm: () => void;
}

export function Confirm({ confirm, onConfirm, ...dialog }: ConfirmProps): VNode {
  const onClick = (event: Event): void => {
    closeDialogOf(event);
    onConfirm();
  };
  const actions = (
    <>
      <CancelButton />
      <button type="button" class="button danger" onClick={onClick}>
        {confirm}
      </button>
    </>
  );
  return <Dialog size="small" actions={actions} {...dialog} />;
}

type WaitProps = Pick<DialogProps, 'title' | 'children'> & { onCancel: () => void };

/** Shown while something takes time. Closing it, by any means, cancels that at once. */
export const WaitDialog = ({ onCancel, ...dialog }: WaitProps): VNode => (
  <Dialog size="small" actions={<CancelButton />} onClose={onCancel} onClosed={() => {}} {...dialog} />
);
