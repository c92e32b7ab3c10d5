import type { VNode } from 'preact';
import type { Rules } from '../../../engine/index.ts';
import type { Worth } from '../../../strategy/counting/worth/sample.ts';
import { t } from '../../../text/translate.ts';
import { verdictOn } from './verdict-text.ts';

export function Verdict({ worth, rules }: { worth: Worth | undefined; rules: Rules }): VNode {
  const verdict = worth && verdictOn(worth, rules);
  return (
    <div class="worth-words">
      <h2>{verdict ? t(verdict.title) : t('worth.waiting')}</h2>
      <p>{verdict ? t(verdict.text) : t('worth.intro')}</p>
      <p class="worth-note">{t('worth.noMoney')}</p>
    </div>
  );
}
