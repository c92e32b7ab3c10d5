import { Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { ROOMS } from '../../../core/tournament/rooms.ts';
import { CardBack } from '../../../platform/ui/card-back.tsx';
import type { ViewProps } from '../../../table/feature.ts';
import { msg } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { STARS } from '../stored.ts';
import { briefRoomTitle, feltWonIn, starsByRoom } from './room-facts.ts';
import './felt-choice.css';
import '../../../platform/ui/styles/fields.css';

/** The house's felt, and those that the player has won in the rooms. */
export function FeltChoice({ app }: ViewProps): VNode {
  const [{ store }, chosen] = [app, app.felt.value];
  const id = useId();
  const stars = starsByRoom(store.value(STARS).current.value);
  const house = { felt: ROOMS[0]!.felt, title: briefRoomTitle(ROOMS[0]!.name), isWon: true };
  const prizes = ROOMS.map(({ name, felt: own }, room) => {
    const felt = feltWonIn(name);
    const title = felt === own ? briefRoomTitle(name) : msg('felt.onyx');
    return { felt, title, isWon: felt === chosen || stars[room]! > 0 };
  });
  return (
    <div class="field felt-choice" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{t('felt.choice')}</span>
      <div class="keeps-size">
        {[house, ...prizes].map(({ felt, title, isWon }) => {
          const label = isWon ? t(title) : t('felt.locked', { room: title });
          return (
            <label key={felt} class="felt-patch" data-felt={felt} title={label}>
              <input
                type="radio"
                name={id}
                aria-label={label}
                checked={felt === chosen}
                disabled={!isWon}
                onChange={() => void store.changeSettings({ felt })}
              />
              {isWon ? <CardBack felt={felt} /> : <Lock aria-hidden />}
            </label>
          );
        })}
      </div>
      {!prizes.every(({ isWon }) => isWon) && <small>{t('felt.choiceDetail')}</small>}
    </div>
  );
}
