import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Scene } from '../stage/scenes.ts';
import { Dialog, Notice } from '../ui/dialog.tsx';
import { commonText } from '../ui/text/common.ts';
import type { App } from './app.ts';

interface PageProps {
  app: App;
  scene: ReadonlySignal<Scene | null>;
  paused: ReadonlySignal<boolean>;
}

/** The current scene's HTML, and what may come up over any scene. */
export function Page({ app, scene, paused }: PageProps): VNode {
  const alert = app.alert.value;
  return (
    <div class={app.settings.values.value.fourColour ? 'four-colour' : undefined}>
      {scene.value?.html}
      {alert && scene.value?.html && (
        <Notice key={alert.title} title={alert.title} onClosed={() => (app.alert.value = null)}>
          <p>{alert.text}</p>
        </Notice>
      )}
      {paused.value && (
        <Dialog title={commonText.paused} size="small" locked onClosed={() => {}}>
          <p>{commonText.pausedDetail}</p>
        </Dialog>
      )}
    </div>
  );
}
