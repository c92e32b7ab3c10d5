import type { VNode } from 'preact';
import type { Rules } from '../../../core/engine/index.ts';
import type { Worth } from '../../../core/strategy/counting/worth/sample.ts';
import { msg } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { longestVerdict, type VerdictText, verdictOn } from './verdict-text.ts';

const Words = ({ title, text }: VerdictText): VNode => (
  <>
    <h2>{t(title)}</h2>
    {text.map((paragraph) => (
      <p key={paragraph.id}>{t(paragraph)}</p>
    ))}
    <p class="worth-note">{t('worth.noMoney')}</p>
  </>
);

/** It always takes the room of the longest verdict, so that the ramp's buttons never move under a finger. */
export function Verdict({ worth, rules }: { worth: Worth | undefined; rules: Rules }): VNode {
  const waiting = { title: msg('worth.waiting'), text: [msg('worth.intro')] };
  return (
    <div class="worth-words">
      <div>
        <Words {...(worth ? verdictOn(worth, rules) : waiting)} />
      </div>
      <div aria-hidden>
        <Words {...longestVerdict(rules)} />
      </div>
    </div>
  );
}
