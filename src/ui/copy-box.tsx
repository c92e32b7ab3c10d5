import { Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { commonText } from './text/common.ts';

/** A text box stalls the page on megabytes. Copying from it still gives the whole text. */
const LONGEST_SHOWN = 200_000;

/** Text to take away, even where a sandbox forbids the clipboard: there it is selected for the player to copy. */
export function CopyBox({ label, text, rows = 3 }: { label: string; text: string; rows?: number }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState('');
  const isCut = text.length > LONGEST_SHOWN;

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setStatus(commonText.copied);
    } catch {
      box.current!.focus();
      box.current!.select();
      setStatus(commonText.copyByHand);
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
          {commonText.copy(label)}
        </button>
        <small role="status">{status || (isCut && commonText.copyIsWhole)}</small>
      </div>
    </div>
  );
}
