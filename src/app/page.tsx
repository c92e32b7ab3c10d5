import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Scene } from '../platform/stage/scenes.ts';
import { closeDialogOf, Dialog, WaitDialog } from '../platform/ui/dialog.tsx';
import { ShowsWords } from '../platform/ui/icon-button.tsx';
import { useLoaded } from '../platform/ui/use-loaded.ts';
import type { TableController } from '../table/controller.ts';
import type { App, Slots } from '../table/feature.ts';
import type { Alert, Navigation } from '../table/navigation.ts';
import { slotsOf } from '../table/slot.tsx';
import { t } from '../text/translate.ts';
import { TABLE_DIALOGS } from './features.ts';
import { PauseCover } from './pause-cover.tsx';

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

function OpenDialog({ app, table }: { app: App; table: TableController }): VNode | null {
  const { dialog } = app.navigation;
  const open = dialog.value;
  if (!open) return null;
  const Shown = [{ dialogs: TABLE_DIALOGS.loaded!.DIALOGS }, ...slotsOf(app.features)].flatMap(
    ({ dialogs }: Slots) => dialogs?.[open.name] ?? [],
  )[0]!;
  const onClosed = (): void => {
    if (dialog.peek() === open) dialog.value = null;
  };
  return <Shown key={open} app={app} table={table} onClosed={onClosed} />;
}

interface PageProps {
  app: App;
  scene: ReadonlySignal<Scene | null>;
  table: TableController;
}

/** The current scene's HTML, and what may come up over any scene. */
export function Page({ app, scene, table }: PageProps): VNode {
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
