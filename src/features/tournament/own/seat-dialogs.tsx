import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { SKILLS } from '../../../core/tournament/rooms.ts';
import { FIGURES } from '../../../core/tournament/styles.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { Dialog } from '../../../platform/ui/dialog.tsx';
import { DoneButton } from '../../../platform/ui/done-button.tsx';
import { Choice } from '../../../platform/ui/fields.tsx';
import { Portrait } from '../../../platform/ui/portrait.tsx';
import { figureName } from '../../../text/names.ts';
import { t } from '../../../text/translate.ts';
import { Face } from '../face.tsx';
import { skillLine, styleLine, styleName } from '../rooms/rivals.tsx';
import { type Colour, COLOURS } from './friend.ts';
import { changePlan, formatOf, type Plan, planIn, withSwapped } from './plan.ts';

export interface SeatProps {
  store: Store;
  player: number;
}

type SeatDialogProps = SeatProps & { onClosed: () => void };

export const FriendsFace = ({
  plan,
  player,
  colour,
}: {
  plan: Plan;
  player: number;
  colour: Colour;
}): VNode => <Face who={{ player, figure: null, friend: { name: plan.names[player]!, colour } }} />;

interface FacesProps<Option> {
  label: string;
  options: readonly Option[];
  value: Option;
  onChange: (option: Option) => void;
  children: (option: Option) => ComponentChildren;
}

function Faces<Option extends string>({
  label,
  options,
  value,
  onChange,
  children,
}: FacesProps<Option>): VNode {
  const name = useId();
  return (
    <div class="face-options" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          {children(option)}
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
        </label>
      ))}
    </div>
  );
}

export function ColourDialog({ store, player, onClosed }: SeatDialogProps): VNode {
  const plan = planIn(store);
  // Passing over another's colour with the arrow keys gives it back.
  const [before] = useState(plan.colours);
  return (
    <Dialog title={t('own.colourTitle')} size="small" onClosed={onClosed} actions={<DoneButton />}>
      <Faces
        label={t('own.colourTitle')}
        options={COLOURS}
        value={plan.colours[player]!}
        onChange={(colour) =>
          void changePlan(store, () => ({ colours: withSwapped(before, player, colour) }))
        }
      >
        {(colour) => (
          <>
            <FriendsFace plan={plan} player={player} colour={colour} />
            <b>{t(`own.colour.${colour}`)}</b>
          </>
        )}
      </Faces>
      <p class="aside">{t('own.colourSwap')}</p>
    </Dialog>
  );
}

export function RivalDialog({ store, player, onClosed }: SeatDialogProps): VNode {
  const [plan, place] = [planIn(store), player - 1];
  const [before] = useState(plan.rivals);
  const [figure, skill] = [plan.rivals[place]!, plan.skills[place]!];
  const actions = (
    <>
      <p class="rival-chosen" role="status">
        {t([styleLine(figure), skillLine(skill, formatOf(plan))])}
      </p>
      <DoneButton />
    </>
  );
  return (
    <Dialog title={t('own.rivalTitle')} onClosed={onClosed} actions={actions}>
      <Choice
        label={t('own.skill')}
        options={SKILLS}
        value={skill}
        nameOf={(each) => t(`own.skill.${each}`)}
        onChange={(each) => void changePlan(store, ({ skills }) => ({ skills: skills.with(place, each) }))}
      />
      <Faces
        label={t('rooms.rivals')}
        options={FIGURES}
        value={figure}
        onChange={(each) => void changePlan(store, () => ({ rivals: withSwapped(before, place, each) }))}
      >
        {(each) => (
          <>
            <Portrait figure={each} />
            <b>{t(figureName(each))}</b> <small>{t(styleName(each))}</small>
          </>
        )}
      </Faces>
    </Dialog>
  );
}
