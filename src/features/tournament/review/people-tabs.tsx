import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { PERSON } from '../../../core/engine/index.ts';
import { Tabs } from '../../../platform/ui/tabs.tsx';
import { t } from '../../../text/translate.ts';
import { Face } from '../face.tsx';
import { nameOf, peopleOf, type Player } from '../players.ts';
import type { TournamentRecord } from '../schema.ts';

/** It outlasts the review, so that a retry leads back to its own person's. */
const chosen = signal<{ seed: string; player: number } | null>(null);

interface Props {
  record: TournamentRecord;
  children: (who: Player) => ComponentChildren;
}

/** Shows something of one person at a time. Among friends, each has a tab. */
export function PeopleTabs({ record, children }: Props): VNode {
  const [{ seed }, people] = [record, peopleOf(record)];
  const who = (chosen.value?.seed === seed && people[chosen.value.player]) || people[PERSON]!;
  if (!who.friend) return <>{children(who)}</>;
  return (
    <>
      <Tabs
        class="people-tabs keeps-size"
        label={t('review.whose')}
        tabs={people.map(({ player }) => player)}
        current={who.player}
        panel="own-review"
        render={(player) => (
          <span data-colour={people[player]!.friend!.colour}>
            <Face who={people[player]!} />
            {t(nameOf(people[player]!))}
          </span>
        )}
        onChange={(player) => (chosen.value = { seed, player })}
      />
      <div
        id="own-review"
        role="tabpanel"
        aria-labelledby={`tab-${who.player}`}
        data-colour={who.friend.colour}
      >
        {children(who)}
      </div>
    </>
  );
}
