import { Play } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Card, Game, RoundMove } from '../../engine/index.ts';
import { practiceLink } from '../../play/address.ts';
import { Replay } from '../../play/replay.ts';
import { moveList, type RoundRecord } from '../../record/format.ts';
import { replayRound } from '../../record/replay.ts';
import { judge, type Verdict } from '../../strategy/judge.ts';
import { CopyBox } from '../../ui/copy-box.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { formatNet } from '../../ui/format.ts';
import { MiniCards } from '../../ui/mini-card.tsx';
import { cardsText } from '../../ui/text/cards.ts';
import { commonText } from '../../ui/text/common.ts';
import { recordText, roundsText as text } from '../../ui/text/record.ts';
import { rulesText } from '../../ui/text/rules.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import type { App } from '../app.ts';

function HandLine({ name, cards, result }: { name: string; cards: readonly Card[]; result?: string }): VNode {
  return (
    <li>
      <b>{name}</b>
      <MiniCards cards={cards} />
      <span>{[text.total(cardsText.total(cards)), result].filter(Boolean).join(' · ')}</span>
    </li>
  );
}

const remark = (verdict: Verdict): string =>
  verdict.move === verdict.best ? text.asChart : text.slip(commonText.moves[verdict.best], verdict.cost);

export function RoundDialog({
  app,
  record,
  onClosed,
}: {
  app: App;
  record: RoundRecord;
  onClosed: () => void;
}): VNode {
  const decisions: [Game, RoundMove][] = [];
  const { rules, round } = replayRound(record, (game, move) => decisions.push([game, move]));
  const { hands, dealer, insurance } = round!;
  const analysis = useLoaded(() => app.analyst.table(rules), [record]).value;
  const verdicts = analysis ? decisions.map(([game, move]) => judge(analysis, game, move)) : [];

  const actions = (
    <button type="button" class="button gold" onClick={() => app.showTable(new Replay(record))}>
      <Play aria-hidden />
      {text.replay}
    </button>
  );
  return (
    <Dialog title={recordText.round(record.number)} onClosed={onClosed} actions={actions}>
      <p class="aside">{text.facts(record.time, rulesText.tableName(rules), record.bet, record.shoe)}</p>
      <ul class="hand-lines">
        <HandLine name={text.dealer} cards={dealer} />
        {hands.map((hand, index) => (
          <HandLine
            key={index}
            name={text.hand(index, hands.length)}
            cards={hand.cards}
            result={`${commonText.outcomes[hand.outcome!]} ${formatNet(hand.net)}`}
          />
        ))}
      </ul>
      <p class="highlight">
        {text.net(record.net, record.chips + record.net)} {insurance > 0 && text.insurance(insurance)}
      </p>
      {record.moves && <h3>{text.moves}</h3>}
      {record.moves && (
        <ol>
          {moveList(record.moves).map((move, index) => (
            <li key={index}>
              <b>{commonText.moves[move]}.</b>{' '}
              <span class="aside">
                {[record.hinted.includes(index) && text.hinted, verdicts[index] && remark(verdicts[index])]
                  .filter(Boolean)
                  .join(' ')}
              </span>
            </li>
          ))}
        </ol>
      )}
      <h3>{text.link}</h3>
      <p class="aside">{text.linkDetail}</p>
      <CopyBox label={text.link} text={practiceLink(location.href, record)} rows={2} />
    </Dialog>
  );
}
