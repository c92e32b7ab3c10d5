import { Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { ROOMS } from '../../../core/tournament/rooms.ts';
import { CardBack } from '../../../platform/ui/card-back.tsx';
import type { ViewProps } from '../../../table/feature.ts';
import { t } from '../../../text/translate.ts';
import { STARS } from '../stored.ts';
import { briefRoomTitle, starsByRoom } from './room-facts.ts';
import './felt-choice.css';
import '../../../platform/ui/styles/fields.css';

/** The house's felt, and those of the rooms that the player has won. */
export function FeltChoice({ app }: ViewProps): VNode {
  const [{ store }, chosen] = [app, app.felt.value];
  const id = useId();
  const stars = starsByRoom(store.value(STARS).current.value);
  const isWon = (room: number): boolean => room === 0 || ROOMS[room]!.felt === chosen || stars[room]! > 0;
  return (
    <div class="field felt-choice" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{t('felt.choice')}</span>
      <div class="keeps-size">
        {ROOMS.map(({ name, felt }, room) => {
          const title = briefRoomTitle(name);
          const label = isWon(room) ? t(title) : t('felt.locked', { room: title });
          return (
            <label key={felt} class="felt-patch" data-felt={felt} title={label}>
              <input
                type="radio"
                name={id}
                aria-label={label}
                checked={felt === chosen}
                disabled={!isWon(room)}
                onChange={() => void store.changeSettings({ felt })}
              />
              {isWon(room) ? <CardBack felt={felt} /> : <Lock aria-hidden />}
            </label>
          );
        })}
      </div>
      {!ROOMS.every((_, room) => isWon(room)) && <small>{t('felt.choiceDetail')}</small>}
    </div>
  );
}
