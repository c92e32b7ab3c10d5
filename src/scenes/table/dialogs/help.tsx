import { ArrowRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { blackjackWinnings, type Card } from '../../../engine/index.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { MiniCards } from '../../../ui/mini-card.tsx';
import { helpText as text } from '../../../ui/text/help.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { TableDialogProps } from './props.ts';
import { StudyButtons } from './study-buttons.tsx';

function Terms({ entries, look = 'terms' }: { entries: [string, string][]; look?: 'terms' | 'keys' }): VNode {
  return (
    <dl class={look}>
      {entries.map(([name, meaning]) => (
        <div key={name}>
          <dt>{look === 'keys' ? name.split(' ').map((key) => <kbd key={key}>{key}</kbd>) : name}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

function Example({ cards, total, detail }: { cards: Card[]; total: string; detail: string }): VNode {
  return (
    <figure>
      <MiniCards cards={cards} />
      <figcaption>
        <b>{total}</b> <small>{detail}</small>
      </figcaption>
    </figure>
  );
}

export function HelpDialog({ table, onClosed }: TableDialogProps): VNode {
  const { app } = table;
  const { rules } = table.presenter.game.value;
  const edge = useLoaded(() => app.analyst.table(rules), [rules]).value?.houseEdge;
  return (
    <Dialog title={text.title} onClosed={onClosed} actions={<StudyButtons table={table} />}>
      <h3>{text.goalTitle}</h3>
      <p>{text.goal}</p>
      <h3>{text.valuesTitle}</h3>
      <p>{text.values}</p>
      <div class="example">
        <Example cards={['AS', '6H']} total={text.softExample} detail={text.softExampleDetail} />
        <ArrowRight aria-hidden />
        <Example cards={['AS', '6H', '9C']} total={text.hardExample} detail={text.hardExampleDetail} />
      </div>
      <h3>{text.movesTitle}</h3>
      <Terms entries={text.moves(rules)} />
      <h3>{text.dealerTitle}</h3>
      <p>{text.dealer(rules)}</p>
      <Terms entries={text.payouts(rules, blackjackWinnings(rules, 10))} />
      <h3>{text.tipsTitle}</h3>
      <ul class="tips">
        {text.tips(rules).map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </ul>
      <p>{text.edge(rules, edge)}</p>
      <h3>{text.controlsTitle}</h3>
      <p>{text.controls}</p>
      <Terms look="keys" entries={text.keys(rules)} />
      <h3>{text.chipsTitle}</h3>
      <p>{text.chips}</p>
      <button type="button" class="button" onClick={() => app.showAgeNotice()}>
        {text.ageNotice}
      </button>
      <h3>{text.creditsTitle}</h3>
      <p class="aside">{text.credits}</p>
    </Dialog>
  );
}
