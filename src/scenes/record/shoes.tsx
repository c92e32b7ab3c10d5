import { Check, CircleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { shoeFingerprint, shoeText as revealedText } from '../../engine/index.ts';
import { cardList, type ShoeRecord, unpackShoe } from '../../record/format.ts';
import type { Progress } from '../../record/progress.ts';
import { checkShoe, type ShoeCheck } from '../../record/shoe-check.ts';
import { CopyBox } from '../../ui/copy-box.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { shoesText as text } from '../../ui/text/record.ts';
import { shoeText } from '../../ui/text/settings.ts';
import { useDialog } from '../../ui/use-dialog.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import type { App } from '../app.ts';
import { LongList } from './long-list.tsx';

function findings(
  { fingerprintMatches, cardsCompared, cardsDiffering }: ShoeCheck,
  dealt: number,
): [boolean, string][] {
  const isComplete = cardsCompared === dealt;
  return [
    [fingerprintMatches, fingerprintMatches ? text.matches : text.differs],
    cardsDiffering > 0
      ? [false, text.cardsDiffer(cardsDiffering)]
      : [isComplete, isComplete ? text.cardsMatch(dealt) : text.cardsPartly(cardsCompared, dealt)],
  ];
}

function RetiredShoe({ app, shoe, onClosed }: { app: App; shoe: ShoeRecord; onClosed: () => void }): VNode {
  const check = useLoaded(() => checkShoe(app.session.ledger, shoe), [shoe]).value;
  return (
    <Dialog title={shoeText.title(shoe.number)} onClosed={onClosed}>
      <div class="findings" role="status">
        {check &&
          findings(check, shoe.dealt).map(([passed, words]) => (
            <p key={words} class={passed ? 'gain' : 'loss'}>
              {passed ? <Check aria-hidden /> : <CircleAlert aria-hidden />}
              {words}
            </p>
          ))}
      </div>
      <h3>{shoeText.fingerprint}</h3>
      <p class="fingerprint">{shoe.fingerprint}</p>
      <h3>{text.revealed}</h3>
      <CopyBox label={text.revealed} text={revealedText(unpackShoe(shoe))} rows={5} />
      <p class="aside">
        {text.byHand} {shoeText.meaning}
      </p>
    </Dialog>
  );
}

export function Shoes({ app, progress }: { app: App; progress: Progress }): VNode {
  const [dialog, open] = useDialog();
  const inPlay = progress.game.shoe;
  const renderRow = (shoe: ShoeRecord): VNode => (
    <button
      type="button"
      class="list-row shoe-row"
      onClick={() => open((onClosed) => <RetiredShoe app={app} shoe={shoe} onClosed={onClosed} />)}
    >
      <span class="row-name">
        <b>{shoeText.title(shoe.number)}</b>{' '}
        <small>{text.dealt(shoe.dealt, cardList(shoe.cards).length)}</small>
      </span>{' '}
      <span class="fingerprint">{shoe.fingerprint.slice(0, 8)}</span> <span class="button">{text.check}</span>
    </button>
  );
  return (
    <>
      <section class="card">
        <h2>{text.inPlay(inPlay.number)}</h2>
        <p class="fingerprint">{shoeFingerprint(inPlay)}</p>
        <p>{text.how}</p>
        <p class="aside">{shoeText.meaning}</p>
      </section>
      <section class={`card ${inPlay.number > 1 ? 'list-card' : ''}`}>
        <h2>{text.retired}</h2>
        {inPlay.number > 1 ? (
          <LongList
            key={progress.save}
            label={text.retired}
            count={inPlay.number - 1}
            load={(from, to) => app.session.retiredShoes(from, to)}
            renderRow={renderRow}
          />
        ) : (
          <p>{text.none}</p>
        )}
      </section>
      {dialog}
    </>
  );
}
