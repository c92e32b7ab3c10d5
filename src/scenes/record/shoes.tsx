import { Check, CircleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Game, shoeFingerprint, shoeText } from '../../engine/index.ts';
import { tableName } from '../../links/table-code.ts';
import { checkShoe, revealedShoes, type ShoeCheck } from '../../stats/shoe-check.ts';
import { cardList, type ShoeRecord, unpackShoe } from '../../storage/format.ts';
import type { History } from '../../storage/history.ts';
import type { Progress } from '../../storage/progress.ts';
import { t } from '../../text/translate.ts';
import { CopyBox } from '../../ui/copy-box.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useDialog } from '../../ui/use-dialog.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { LongList } from './long-list.tsx';

function findings(
  { fingerprintMatches, cardsCompared, cardsDiffering }: ShoeCheck,
  dealt: number,
): [boolean, string][] {
  const isComplete = cardsCompared === dealt;
  return [
    [fingerprintMatches, t(fingerprintMatches ? 'shoes.matches' : 'shoes.differs')],
    cardsDiffering > 0
      ? [false, t('shoes.cardsDiffer', { cards: cardsDiffering })]
      : [
          isComplete,
          isComplete
            ? t('shoes.cardsMatch', { cards: dealt })
            : t('shoes.cardsPartly', { compared: cardsCompared, dealt }),
        ],
  ];
}

export function RetiredShoe({
  history,
  shoe,
  onClosed,
}: {
  history: Pick<History, 'rounds'>;
  shoe: ShoeRecord;
  onClosed: () => void;
}): VNode {
  const { value: check, failure } = useLoaded(() => checkShoe(history, shoe), [shoe]);
  return (
    <Dialog title={t('shoe.title', { number: shoe.number })} onClosed={onClosed}>
      <div class="findings" role="status">
        {failure && <p class="loss">{t(failure)}</p>}
        {check &&
          findings(check, shoe.dealt).map(([passed, words]) => (
            <p key={words} class={passed ? 'gain' : 'loss'}>
              {passed ? <Check aria-hidden /> : <CircleAlert aria-hidden />}
              {words}
            </p>
          ))}
      </div>
      <h3>{t('shoe.fingerprint')}</h3>
      <p class="fingerprint">{shoe.fingerprint}</p>
      <h3>{t('shoes.revealed')}</h3>
      <CopyBox
        label={t('shoes.revealed')}
        copyLabel={t('shoes.copyRevealed')}
        text={shoeText(unpackShoe(shoe))}
        rows={5}
      />
      <p class="aside">
        {t('shoes.byHand')} {t('shoe.meaning')}
      </p>
    </Dialog>
  );
}

export const ShoeRow = ({ shoe, onOpen }: { shoe: ShoeRecord; onOpen: () => void }): VNode => (
  <button type="button" class="list-row shoe-row" onClick={onOpen}>
    <span class="row-name">
      <b>{t('shoe.title', { number: shoe.number })}</b>{' '}
      <small>{t('shoes.dealt', { dealt: shoe.dealt, size: cardList(shoe.cards).length })}</small>
    </span>{' '}
    <span class="fingerprint">{shoe.fingerprint.slice(0, 8)}</span>{' '}
    <span class="button">{t('shoes.check')}</span>
  </button>
);

interface ShoesProps {
  history: History;
  progress: Progress;
  /** It differs from the saved game while a link's table has not been played at. */
  atTable: Game;
}

export function Shoes({ history, progress, atTable }: ShoesProps): VNode {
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
