import { signal } from '@preact/signals';
import { Maximize, Minimize } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../text/translate.ts';
import { IconButton } from './icon-button.tsx';

export const isFullScreen = signal(false);
document.addEventListener(
  'fullscreenchange',
  () => (isFullScreen.value = document.fullscreenElement !== null),
);

/** Only where `document.fullscreenEnabled`. If the browser still refuses, the control stays off. */
export function toggleFullScreen(): void {
  const change = isFullScreen.peek()
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

export function FullScreenButton(): VNode | null {
  if (!document.fullscreenEnabled) return null;
  return (
    <IconButton
      icon={isFullScreen.value ? Minimize : Maximize}
      label={t('fullScreen')}
      word={t('fullScreen')}
      aria-pressed={isFullScreen.value}
      onClick={toggleFullScreen}
    />
  );
}
