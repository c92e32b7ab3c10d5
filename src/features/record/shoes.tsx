import type { VNode } from 'preact';
import { shoeFingerprint } from '../../core/engine/index.ts';
import type { ShoeRecord } from '../../model/records.ts';
import { tableName } from '../../model/table-code.ts';
import { LongList } from '../../platform/ui/long-list.tsx';
import { useDialog } from '../../platform/ui/use-dialog.tsx';
import type { App } from '../../table/feature.ts';
import { RetiredShoe, ShoeRow } from '../../table/replay/retired-shoe.tsx';
import { revealedShoes } from '../../table/replay/shoe-check.ts';
import { t } from '../../text/translate.ts';

export function Shoes({ app: { store, navigation } }: { app: App }): VNode {
  const [{ history }, progress] = [store, store.game.progress.value];
  // It differs from the saved game while a link's table has not been played at.
  const atTable = navigation.home.game;
  const [dialog, open] = useDialog();
  const inPlay = progress.game.shoe;
  const count = revealedShoes(progress);
  const renderRow = (shoe: ShoeRecord): VNode => (
    <ShoeRow
      shoe={shoe}
      onOpen={() => open((onClosed) => <RetiredShoe history={history} shoe={shoe} onClosed={onClosed} />)}
    />
  );
  return (
    <>
      <section class="card">
        <h2>{t('shoes.inPlay', { number: inPlay.number })}</h2>
        <p class="fingerprint">{shoeFingerprint(inPlay)}</p>
        {atTable.shoe !== inPlay && (
          <p class="flagged">
            {t('shoes.waiting', { table: tableName(atTable.rules), number: atTable.shoe.number })}
          </p>
        )}
        <p>{t('shoes.how')}</p>
        <p class="aside">{t('shoe.meaning')}</p>
      </section>
      <section class={`card ${count > 0 ? 'list-card' : ''}`}>
        <h2>{t('shoes.retired')}</h2>
        {count > 0 ? (
          <LongList
            key={progress.save}
            label={t('shoes.retired')}
            count={count}
            load={(from, to) => history.shoes(from, to)}
            renderRow={renderRow}
          />
        ) : (
          <p>{t('shoes.none')}</p>
        )}
      </section>
      {dialog}
    </>
  );
}
