import { Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../text/translate.ts';
import './copy-box.css';

/** A text box stalls the page on megabytes. Copying from it still gives the whole text. */
export const LONGEST_SHOWN = 200_000;

interface CopyBoxProps {
  label: string;
  copyLabel: string;
  text: string;
  rows: number;
}

/** Text to take away, even where a sandbox forbids the clipboard: there it is selected for the player to copy. */
export function CopyBox({ label, copyLabel, text, rows }: CopyBoxProps): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState('');
  const isCut = text.length > LONGEST_SHOWN;

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setStatus(t('copy.done'));
    } catch {
      box.current!.focus();
      box.current!.select();
      setStatus(t('copy.byHand'));
    }
  };
  const copyWhole = (event: ClipboardEvent): void => {
    event.clipboardData!.setData('text/plain', text);
    event.preventDefault();
  };
  return (
    <div class="copy-box">
      <textarea
        ref={box}
        readOnly
        rows={rows}
        spellcheck={false}
        aria-label={label}
        value={isCut ? `${text.slice(0, 2000)}…` : text}
        onCopy={isCut ? copyWhole : undefined}
      />
      <div class="row">
        <button type="button" class="button" onClick={() => void copy()}>
          <Copy aria-hidden />
          {copyLabel}
        </button>
        <small role="status">{status || (isCut && t('copy.isWhole'))}</small>
      </div>
    </div>
  );
}
