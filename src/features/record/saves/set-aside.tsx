import type { VNode } from 'preact';
import * as v from 'valibot';
import type { SetAside } from '../../../platform/storage/set-aside.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { unsavedGameIn } from '../../../platform/storage/write-backup.ts';
import { useLoaded } from '../../../platform/ui/use-loaded.ts';
import { t } from '../../../text/translate.ts';
import type { SaveActions, UnsavedPlay } from './save-actions.ts';

const PlaySchema = v.object({
  isUnsaved: v.literal(true),
  activity: v.object({ kind: v.string(), key: v.string() }),
  save: v.unknown(),
});

/** What is set aside is kept as it came, even from a backup, so it is checked here. */
const unsavedPlayIn = ({ kept }: Store, entry: unknown): UnsavedPlay | null =>
  v.is(PlaySchema, entry) && kept.activities.includes(entry.activity.kind)
    ? { ...entry.activity, save: entry.save }
    : null;

interface Props {
  actions: SaveActions;
  isKeptOff: boolean;
}

function UnsavedCard({ actions, isKeptOff, entry }: Props & { entry: SetAside }): VNode | null {
  const { store } = actions;
  const [game, play, time] = [unsavedGameIn(entry), unsavedPlayIn(store, entry), new Date(entry.time)];
  if (!game && !play) return null;
  const [title, text] = play
    ? [t('saves.unsavedPlayTitle', { kind: play.kind }), t('saves.unsavedPlay', { kind: play.kind, time })]
    : [t('saves.unsavedTitle'), t('saves.unsaved', { time, rounds: game!.rounds.length })];
  const goBack = (): void => void (play ? actions.askToGoBackToPlay(play) : actions.askToGoBackTo(game!));
  return (
    <section class="card wide">
      <h2>{title}</h2>
      <p>
        {text} {store.setAside.waiting.includes(entry) && t('saves.unsavedWaiting')}
      </p>
      <div class="row">
        {!play && (
          <button type="button" class="button gold" onClick={() => void actions.backUp(game!)}>
            {t('saves.downloadUnsaved')}
          </button>
        )}
        <button type="button" class="button" disabled={isKeptOff} onClick={goBack}>
          {t('saves.restoreUnsaved')}
        </button>
      </div>
    </section>
  );
}

export function SetAsideCards(props: Props): VNode {
  const { setAside, status } = props.actions.store;
  const entries =
    useLoaded(() => setAside.all().catch(() => setAside.waiting), [setAside.changes.value, status.value])
      .value ?? [];
  const damaged = entries.filter(
    (entry) => !unsavedGameIn(entry) && !unsavedPlayIn(props.actions.store, entry),
  );
  return (
    <>
      {entries.map((entry, index) => (
        <UnsavedCard key={index} entry={entry} {...props} />
      ))}
      {damaged.length > 0 && (
        <section class="card wide">
          <h2>{t('saves.damagedTitle')}</h2>
          <p>{t('saves.damaged', { count: damaged.length })}</p>
          <button type="button" class="button" onClick={() => void props.actions.downloadDamaged(damaged)}>
            {t('saves.downloadDamaged')}
          </button>
        </section>
      )}
    </>
  );
}
