import { Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { ACTIVITIES } from '../../activities/index.ts';
import { shownCost } from '../../coach/coaching.ts';
import { withReviews } from '../../coach/review.ts';
import { isMistake } from '../../coach/verdict.ts';
import type { RoundMove } from '../../engine/index.ts';
import { practiceLink } from '../../links/address.ts';
import { parseTable, tableName } from '../../links/table-code.ts';
import { cardList, moveList, type RoundRecord, type Verdict } from '../../storage/format.ts';
import type { TableServices } from '../../table/controller.ts';
import { type Message, msg, sentences } from '../../text/message.ts';
import { handNumber, moveName, totalName } from '../../text/names.ts';
import { t } from '../../text/translate.ts';
import { CopyBox } from '../../ui/copy-box.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { MiniCards } from '../../ui/mini-card.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { tookEvenMoney } from './round-result.ts';

function HandLine({ name, cards, result }: { name: string; cards: string; result: string }): VNode {
  return (
    <li>
      <b>{name}</b>
      <MiniCards cards={cardList(cards)} />
      <span>{result}</span>
    </li>
  );
}

function Hands({ record }: { record: RoundRecord }): VNode {
  const [{ hands }] = record.spots;
  const isEvenMoney = tookEvenMoney(record);
  return (
    <ul class="hand-lines">
      <HandLine
        name={t('label.dealer')}
        cards={record.dealer}
        result={t('rounds.total', { total: totalName(cardList(record.dealer)) })}
      />
      {hands.map(({ cards, outcome, net }, index) => (
        <HandLine
          key={index}
          name={t('rounds.hand', { hand: handNumber(index, hands) })}
          cards={cards}
          result={t('rounds.totalAndResult', {
            total: totalName(cardList(cards)),
            outcome: msg(`outcome.${isEvenMoney ? 'evenMoney' : outcome}`),
            net: isEvenMoney ? record.net : net,
          })}
        />
      ))}
    </ul>
  );
}

function remark(move: RoundMove, verdict: Verdict): Message {
  if (move === verdict.best) return msg('rounds.asChart');
  const values = { best: moveName(verdict.best), cost: shownCost(verdict) };
  return isMistake(verdict) ? msg('rounds.mistake', values) : msg('rounds.asGood', values);
}

interface RoundDialogProps {
  services: TableServices;
  record: RoundRecord;
  onClosed: () => void;
}

export function RoundDialog({ services, record, onClosed }: RoundDialogProps): VNode {
  const { store, analyst, navigation } = services;
  const { number, table, chips, net, shoe } = record;
  const [{ bet, insurance }] = record.spots;
  const rules = parseTable(table);
  const verdicts = useLoaded(() => withReviews(store, analyst, [record]), [record]).value?.[0]!.review
    .verdicts;
  const link = practiceLink(location.href, { rules, chips, bet, cards: cardList(record.cards) });

  const actions = (
    <button
      type="button"
      class="button gold"
      onClick={() => void navigation.start(ACTIVITIES.replay(services, record))}
    >
      <Play aria-hidden />
      {t('rounds.replay')}
    </button>
  );
  return (
    <Dialog title={t('record.round', { number })} onClosed={onClosed} actions={actions}>
      <p class="aside">
        {t('rounds.facts', { time: new Date(record.time), table: tableName(rules), bet, shoe })}
      </p>
      <Hands record={record} />
      <p class="highlight">
        {t('rounds.net', { net, balance: chips + net })}{' '}
        {insurance > 0 && !tookEvenMoney(record) && t('rounds.insurance', { bet: insurance })}
      </p>
      {record.moves && <h3>{t('rounds.moves')}</h3>}
      {record.moves && (
        <ol>
          {moveList(record.moves).map((move, index) => (
            <li key={index}>
              <b>{t('asSentence', { words: moveName(move) })}</b>{' '}
              <span class="aside">
                {t(
                  sentences(
                    record.helped.includes(index) && msg('rounds.helped'),
                    verdicts?.[index] && remark(move, verdicts[index]),
                  ),
                )}
              </span>
            </li>
          ))}
        </ol>
      )}
      <h3>{t('rounds.link')}</h3>
      <p class="aside">{t(link.startsWith('?') ? 'rounds.linkEnding' : 'rounds.linkDetail')}</p>
      <CopyBox label={t('rounds.link')} copyLabel={t('rounds.copyLink')} text={link} rows={2} />
    </Dialog>
  );
}
