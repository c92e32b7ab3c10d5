import { Check, CircleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { shoeText } from '../../core/engine/index.ts';
import { cardList, type ShoeRecord, unpackShoe } from '../../model/records.ts';
import type { History } from '../../platform/storage/history.ts';
import { CopyBox } from '../../platform/ui/copy-box.tsx';
import { Dialog } from '../../platform/ui/dialog.tsx';
import { useLoaded } from '../../platform/ui/use-loaded.ts';
import { t } from '../../text/translate.ts';
import { checkShoe, type ShoeCheck } from './shoe-check.ts';
import '../../platform/ui/lists.css';
import './retired-shoe.css';

function findings(
  { fingerprintMatches, cardsCompared, cardsDiffering }: ShoeCheck,
  dealt: number,
): [boolean, string][] {
  const print: [boolean, string] = [
    fingerprintMatches,
    t(fingerprintMatches ? 'shoes.matches' : 'shoes.differs'),
  ];
  if (cardsDiffering > 0) return [print, [false, t('shoes.cardsDiffer', { cards: cardsDiffering })]];
  if (cardsCompared === dealt) return [print, [true, t('shoes.cardsMatch', { cards: dealt })]];
  return [print, [false, t('shoes.cardsPartly', { compared: cardsCompared, dealt })]];
}

interface RetiredShoeProps {
  history: Pick<History, 'rounds'>;
  shoe: ShoeRecord;
  onClosed: () => void;
}

export function RetiredShoe({ history, shoe, onClosed }: RetiredShoeProps): VNode {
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
