import { Check, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { CROWN_STAGES } from '../../../core/tournament/rooms.ts';
import { CardBack } from '../../../platform/ui/card-back.tsx';
import { Portrait } from '../../../platform/ui/portrait.tsx';
import type { Navigation } from '../../../table/navigation.ts';
import { figureName } from '../../../text/names.ts';
import { t } from '../../../text/translate.ts';
import { RivalButton } from '../rivals/rival-button.tsx';
import type { Attempt } from './attempt.ts';
import { CROWN_FELT, FINAL, lineUpsOf } from './stages.ts';
import './ladder.css';

type Progress = Attempt['state'] | 'later';

const progressAt = (attempt: Attempt | null, stage: number): Progress =>
  !attempt || stage > attempt.stage ? 'later' : stage < attempt.stage ? 'won' : attempt.state;

function Mark({ attempt, stage }: { attempt: Attempt; stage: number }): VNode | null {
  const progress = progressAt(attempt, stage);
  if (progress === 'later') return null;
  if (progress === 'won')
    return (
      <em>
        <Check aria-hidden />
        {t(stage < FINAL ? 'outlook.through' : 'history.won')}
      </em>
    );
  if (progress === 'out')
    return (
      <em>
        <X aria-hidden />
        {t('outlook.out')}
      </em>
    );
  return (
    <em>{attempt.state === 'playing' ? t('table.round', { round: attempt.round }) : t('crown.next')}</em>
  );
}

/** The three stages, with an attempt's line-ups and how far it has come. Without one, the rivals are face down. */
export function Ladder({ navigation, attempt }: { navigation: Navigation; attempt: Attempt | null }): VNode {
  const lineUps = attempt && lineUpsOf(attempt.seed);
  return (
    <ol class="ladder" aria-label={t('crown.stages')}>
      {CROWN_STAGES.map(({ skills, format }, stage) => (
        <li key={stage} class={`is-${progressAt(attempt, stage)}`}>
          <p>
            <b>{t('crown.stage', { stage })}</b> {attempt && <Mark attempt={attempt} stage={stage} />}{' '}
            <span>{t(stage < FINAL ? 'crown.reachDuel' : 'crown.winDuel')}</span>{' '}
            <small>
              {t('crown.experts', { count: skills.filter((skill) => skill === 'expert').length })}
            </small>
          </p>
          <div class="line-up">
            {skills.map((skill, seat) => {
              const figure = lineUps?.[stage]![seat];
              return figure ? (
                <span key={seat} class="drawn">
                  <Portrait figure={figure} />
                  <span aria-hidden="true">{t(figureName(figure))}</span>
                  <RivalButton navigation={navigation} rival={{ figure, skill, format }} />
                </span>
              ) : (
                <span key={seat} class="undrawn">
                  <CardBack felt={CROWN_FELT} />
                </span>
              );
            })}
          </div>
        </li>
      ))}
    </ol>
  );
}
