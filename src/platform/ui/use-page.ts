import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { takeFocus } from '../embed/frame.ts';

/** For a scene of HTML: its heading takes the focus, and its keys stay away from a page that embeds the game. */
export function usePage(onEscape?: () => void): {
  heading: RefObject<HTMLHeadingElement | null>;
  onKeyDown: (event: KeyboardEvent) => void;
} {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => takeFocus(heading.current!), []);
  const onKeyDown = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    if (target.closest('dialog') || event.defaultPrevented || event.isComposing) return;
    if (event.key === 'Escape') onEscape?.();
    const wouldScroll =
      /^(Arrow.+|Page.+|Home|End)$/.test(event.key) || (event.key === ' ' && !target.matches('button'));
    if (wouldScroll && !target.closest('.sheet-body, .scrolls')) event.preventDefault();
  };
  return { heading, onKeyDown };
}
