import { Users } from 'lucide-preact';
import type { VNode } from 'preact';
import type { App } from '../../../table/feature.ts';
import { formatList, t } from '../../../text/translate.ts';
import { titleOf } from '../kind.ts';
import { roundNumber } from '../schema.ts';
import { friendName } from './friend.ts';
import { continueOwn, unfinishedOwn } from './start.ts';
import './entry.css';

export const OwnEntry = ({ app }: { app: App }): VNode => (
  <button type="button" class="button own-entry" onClick={() => void app.navigation.open('ownGame')}>
    <Users aria-hidden />
    <span>
      {t('own.entry')} <small>{t('own.entryDetail')}</small>
    </span>
  </button>
);

export function ContinueOwn({ app }: { app: App }): VNode | null {
  const saved = unfinishedOwn(app.store);
  if (!saved) return null;
  const { friends } = saved.own!;
  return (
    <button
      type="button"
      class="button continue-own"
      onClick={() => void app.navigation.start(continueOwn(app))}
    >
      {t('own.continue', { round: roundNumber(saved), rounds: saved.format.rounds })}{' '}
      <small>{friends.length > 0 ? formatList(friends.map(friendName)) : t(titleOf(saved))}</small>
    </button>
  );
}
