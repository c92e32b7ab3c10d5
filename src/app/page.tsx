import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import type { Scene } from '../platform/stage/scenes.ts';
import { closeDialogOf, Dialog, WaitDialog } from '../platform/ui/dialog.tsx';
import { ShowsWords } from '../platform/ui/icon-button.tsx';
import { useLoaded } from '../platform/ui/use-loaded.ts';
import type { Slots, ViewProps } from '../table/feature.ts';
import type { Alert, Navigation } from '../table/navigation.ts';
import { belongsToBrowser } from '../table/scene/keys.ts';
import { slotsOf } from '../table/slot.tsx';
import { t } from '../text/translate.ts';
import { TABLE_DIALOGS } from './features.ts';

/** A wait shorter than this is not worth a dialog. */
const SLOW_LOAD_MS = 700;

function AlertDialog({ alert, onClosed }: { alert: Alert; onClosed: () => void }): VNode {
  const actions = (
    <>
      {alert.offersReload && (
        <button type="button" class="button" onClick={() => location.reload()}>
          {t('loading.reload')}
        </button>
      )}
      <button type="button" class="button gold" onClick={closeDialogOf}>
        {t('ok')}
      </button>
    </>
  );
  return (
    <Dialog size="small" title={t(alert.title)} actions={actions} onClosed={onClosed}>
      <p>{t(alert.text)}</p>
    </Dialog>
  );
}

function SlowLoad({ navigation }: { navigation: Navigation }): VNode | null {
  const isSlow = useLoaded(() => new Promise((resolve) => setTimeout(resolve, SLOW_LOAD_MS, true)), []).value;
  return isSlow ? (
    <WaitDialog title={t('loading')} onCancel={() => (navigation.loading.value = null)}>
      <p>{t('loading.detail')}</p>
    </WaitDialog>
  ) : null;
}

/** No modal dialog: opening one would take the focus from the embedding page, and scroll that back to the game. */
function PauseCover(): VNode {
  const titleId = useId();
  useLayoutEffect(() => {
    const listening = new AbortController();
    const block = (event: Event): void => {
      if (event instanceof KeyboardEvent && (event.key === 'Tab' || belongsToBrowser(event))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    for (const type of ['click', 'keydown', 'keyup', 'cancel'])
      addEventListener(type, block, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <div class="pause-cover">
      <div class="dialog small" role="dialog" aria-modal aria-labelledby={titleId}>
        <header>
          <h2 id={titleId}>{t('paused')}</h2>
        </header>
        <p class="dialog-body">{t('paused.detail')}</p>
      </div>
    </div>
  );
}

function OpenDialog({ app, table }: ViewProps): VNode | null {
  const { dialog } = app.navigation;
  const open = dialog.value;
  if (!open) return null;
  const Shown = [{ dialogs: TABLE_DIALOGS.loaded!.DIALOGS }, ...slotsOf(app.features)].flatMap(
    ({ dialogs }: Slots) => dialogs?.[open.name] ?? [],
  )[0]!;
  const onClosed = (): void => {
    if (dialog.peek() === open) dialog.value = open.from ?? null;
  };
  return <Shown key={open} app={app} table={table} about={open.about} onClosed={onClosed} />;
}

/** The current scene's HTML, and what may come up over any scene. */
export function Page({ app, scene, table }: ViewProps & { scene: ReadonlySignal<Scene | null> }): VNode {
  const { navigation, store } = app;
  const { paused } = navigation;
  const [alert] = navigation.alerts.value;
  const { fourColour, largePrint } = store.settings.current.value;
  return (
    <ShowsWords.Provider value={largePrint}>
      <div class={`${fourColour ? 'four-colour' : ''} ${paused.value ? 'paused' : ''}`}>
        {scene.value?.html}
        <OpenDialog app={app} table={table} />
        {navigation.loading.value && <SlowLoad navigation={navigation} />}
        {alert && scene.value?.html && (
          <AlertDialog key={alert} alert={alert} onClosed={() => navigation.dismiss(alert)} />
        )}
        {paused.value && <PauseCover />}
      </div>
    </ShowsWords.Provider>
  );
}
