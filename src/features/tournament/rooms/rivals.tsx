import type { VNode } from 'preact';
import type { Card } from '../../../core/engine/index.ts';
import { type Format, type Skill, SKILLS } from '../../../core/tournament/rooms.ts';
import { styleOf } from '../../../core/tournament/styles.ts';
import type { Tournament } from '../../../core/tournament/types.ts';
import { Portrait } from '../../../platform/ui/portrait.tsx';
import type { Navigation } from '../../../table/navigation.ts';
import { type Message, msg } from '../../../text/message.ts';
import { courtName, figureName } from '../../../text/names.ts';
import { t } from '../../../text/translate.ts';
import { RivalButton } from '../rivals/rival-button.tsx';
import './rivals.css';

/** One word, the same in every room. */
export const styleName = (figure: Card): Message => msg(`rival.name.${styleOf(figure)}`);

export const styleLine = (figure: Card): Message => msg(`rival.line.${styleOf(figure)}`);

/** When a rival of this skill drops its style. */
export function skillLine(skill: Skill, { cuts }: Format): Message {
  const has = (step: Skill): boolean => SKILLS.indexOf(skill) >= SKILLS.indexOf(step);
  const when = msg(has('cuts') && cuts.length > 0 ? 'rival.atCuts' : 'rival.atEnd', {
    rounds: has('lastTwo') ? 2 : 1,
  });
  return msg(has('expert') ? 'rival.expert' : 'rival.fights', { when });
}

/** Each with its style. */
export const Rivals = ({
  rivals,
  skills,
  format,
  navigation,
}: Pick<Tournament, 'rivals' | 'skills' | 'format'> & { navigation: Navigation }): VNode => (
  <ul class="rivals">
    {rivals.map((figure, index) => (
      <li key={figure}>
        <Portrait figure={figure} />
        <p>
          <b>{t(figureName(figure))}</b> <small>{t(courtName(figure))}</small> <i>{t(styleName(figure))}</i>
        </p>
        <p>
          {t(styleLine(figure))} <span>{t(skillLine(skills[index]!, format))}</span>
        </p>
        <RivalButton navigation={navigation} rival={{ figure, skill: skills[index]!, format }} />
      </li>
    ))}
  </ul>
);
