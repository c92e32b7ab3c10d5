import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import './styles/dialog.css';
import { commonText } from './text/common.ts';

/** As long as the style sheet takes to fade a closed dialog. */
const EXIT_MS = 140;

interface DialogProps {
  title: string;
  /** Called once it has closed and faded. */
  onClosed: () => void;
  size?: 'small' | 'medium' | 'large';
  /** It can't be dismissed, only unmounted. */
  locked?: boolean;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

const closeDialogOf = (event: Event): void => (event.currentTarget as HTMLElement).closest('dialog')!.close();

/** A modal dialog that opens when it is mounted. */
export function Dialog({
  title,
  onClosed,
  size = 'medium',
  locked = false,
  actions,
  children,
}: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const exit = useRef<ReturnType<typeof setTimeout>>(undefined);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    // Safari does not focus a clicked button, and would then ring the text as if a key had led here.
    const focusVisible = document.activeElement?.matches(':focus-visible');
    dialog.showModal();
    // Starting on the text lets the arrow keys scroll it, and keeps a stray Enter off the buttons.
    dialog.querySelector<HTMLElement>('.dialog-body')!.focus({ focusVisible });
    return () => {
      clearTimeout(exit.current);
      // Closing, unlike removal, gives the focus back.
      dialog.close();
    };
  }, []);

  const onClose = (): void => {
    if (!ref.current?.isConnected) return;
    // A phone's back gesture closes a dialog whatever the page says.
    if (locked) ref.current.showModal();
    else exit.current = setTimeout(onClosed, EXIT_MS);
  };
  return (
    <dialog
      ref={ref}
      class={`dialog ${size}`}
      aria-labelledby={titleId}
      onClose={onClose}
      onKeyDown={(event) => locked && event.key === 'Escape' && event.preventDefault()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        {!locked && (
          <button type="button" class="round-button" aria-label={commonText.close} onClick={closeDialogOf}>
            <X aria-hidden />
          </button>
        )}
      </header>
      <div class="dialog-body" tabIndex={0} role="group" aria-labelledby={titleId}>
        {children}
      </div>
      {actions && <footer>{actions}</footer>}
    </dialog>
  );
}

interface ConfirmProps extends Pick<DialogProps, 'title' | 'onClosed' | 'children'> {
  confirm: string;
  onConfirm: () => void;
}

export function Confirm({ confirm, onConfirm, ...dialog }: ConfirmProps): VNode {
  const onClick = (event: MouseEvent): void => {
    // The second click of a double click was aimed at the button that asked.
    if (event.detail > 1) return;
    closeDialogOf(event);
    onConfirm();
  };
  const actions = (
    <>
      <button type="button" class="button" onClick={closeDialogOf}>
        {commonText.cancel}
      </button>
      <button type="button" class="button danger" onClick={onClick}>
        {confirm}
      </button>
    </>
  );
  return <Dialog size="small" actions={actions} {...dialog} />;
}

export function Notice(props: Pick<DialogProps, 'title' | 'onClosed' | 'children'>): VNode {
  const actions = (
    <button type="button" class="button gold" onClick={closeDialogOf}>
      {commonText.ok}
    </button>
  );
  return <Dialog size="small" actions={actions} {...props} />;
}
