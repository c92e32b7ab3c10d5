import { Settings } from 'lucide-preact';
import type { VNode } from 'preact';
import { htmlScene, type Scene } from '../../platform/stage/scenes.ts';
import { FullScreenButton } from '../../platform/ui/full-screen.tsx';
import { IconButton } from '../../platform/ui/icon-button.tsx';
import { usePage } from '../../platform/ui/use-page.ts';
import type { TableController } from '../../table/controller.ts';
import type { ViewProps } from '../../table/feature.ts';
import type { App } from '../../table/feature.ts';
import { Slot } from '../../table/slot.tsx';
import { t } from '../../text/translate.ts';
import './lobby.css';
import '../../text/late-words/index.ts';

/** The features' ways in, each with where the player stands. */
function LobbyPage(props: ViewProps): VNode {
  const { navigation, store } = props.app;
  const { heading, onKeyDown } = usePage();

  return (
    <main class="scene lobby" tabIndex={-1} onKeyDown={onKeyDown}>
      <header>
        <p class="lobby-notice">
          {t('lobby.notice')}{' '}
          {store.status.value !== 'saved' && <b class="flagged">{t('storage.notSaved')}</b>}
        </p>
        <h1 ref={heading} tabIndex={-1}>
          {t('title')}
        </h1>
        <nav aria-label={t('table.menu')}>
          <Slot name="lobbyMenu" {...props} />
          <FullScreenButton />
          <IconButton
            icon={Settings}
            label={t('settings.title')}
            word={t('word.settings')}
            onClick={() => navigation.openDialog('settings')}
          />
        </nav>
      </header>
      <div class="ways-in scrolls">
        <Slot name="lobby" {...props} />
      </div>
    </main>
  );
}

export const createScene = (app: App, table: TableController): Scene =>
  htmlScene(<LobbyPage app={app} table={table} />);
