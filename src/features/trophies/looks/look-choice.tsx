import { Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { BACKS, CHIP_SETS } from '../../../model/looks.ts';
import type { ViewProps } from '../../../table/feature.ts';
import { msg } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { REWARDS, trophyName } from '../catalogue.ts';
import { cabinetOf } from '../upkeep.ts';
import { LookPicture } from './look-picture.tsx';
import './look-choice.css';
import '../../../platform/ui/styles/fields.css';

const LOOKS = { back: BACKS, chips: CHIP_SETS };

function LookRow({ app, setting }: Pick<ViewProps, 'app'> & { setting: keyof typeof LOOKS }): VNode {
  const id = useId();
  const chosen = app.store.settings.current.value[setting];
  const earned = cabinetOf(app).earned.value;
  return (
    <div class="field look-choice" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{t(`looks.${setting}`)}</span>
      <div>
        {[null, ...LOOKS[setting]].map((look) => {
          const name = look ? msg(`look.${look}`) : msg(`looks.${setting}Usual`);
          // While the record is being read, the one in use stays open.
          const lacks = look && look !== chosen && !earned?.has(REWARDS[look]) && trophyName(REWARDS[look]);
          return (
            <label key={look}>
              <input
                type="radio"
                name={id}
                aria-label={lacks ? t('looks.locked', { look: name, trophy: lacks }) : t(name)}
                checked={look === chosen}
                disabled={Boolean(lacks)}
                onChange={() => void app.store.changeSettings({ [setting]: look })}
              />
              <LookPicture look={look ?? (setting === 'back' ? app.felt.value : 'houseChips')} />
              {lacks && <Lock aria-hidden />}
              <small aria-hidden>
                {t(name)}
                {lacks && <span>{t('looks.trophy', { trophy: lacks })}</span>}
              </small>
            </label>
          );
        })}
      </div>
    </div>
  );
}

/** The usual card back and chips, and those that trophies give. */
export const LookChoice = ({ app }: ViewProps): VNode => (
  <>
    <LookRow app={app} setting="back" />
    <LookRow app={app} setting="chips" />
  </>
);
