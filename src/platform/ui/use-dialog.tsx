import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

type Render = (onClosed: () => void) => VNode;

/** A place for one dialog at a time: the node to render there, and the way to open one or (with null) remove it. */
export function useDialog(): [VNode | null, (render: Render | null) => void] {
  const [open, setOpen] = useState<{ render: Render } | null>(null);
  const node = open && (
    <div key={open}>{open.render(() => setOpen((now) => (now === open ? null : now)))}</div>
  );
  return [node, (render) => setOpen(render && { render })];
}
