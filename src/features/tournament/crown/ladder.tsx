import { Check, X } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Card } from '../../../core/engine/index.ts';
import { CardBack } from '../../../platform/ui/card-back.tsx';
import { Portrait } from '../../../platform/ui/portrait.tsx';
import { figureName } from '../../../text/names.ts';
import { t } from '../../../text/translate.ts';
import type { Attempt } from './attempt.ts';
import { CROWN_FELT, FINAL, lineUpsOf, STAGES } from './stages.ts';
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

const Rival = ({ figure }: { figure?: Card }): VNode =>
  figure ? (
    <span class="drawn">
      <Portrait figure={figure} />
      {t(figureName(figure))}{' '}
    </span>
  ) : (
    <span class="undrawn">
      <CardBack felt={CROWN_FELT} />
    </span>
  );

/** The three stages, with an attempt's line-ups and how far it has come. Without one, the rivals are face down. */
export function Ladder({ attempt }: { attempt: Attempt | null }): VNode {
  const lineUps = attempt && lineUpsOf(attempt.seed);
  return (
    <ol class="ladder" aria-label={t('crown.stages')}>
      {STAGES.map(({ skills }, stage) => (
        <li key={stage} class={`is-${progressAt(attempt, stage)}`}>
          <p>
            <b>{t('crown.stage', { stage })}</b> {attempt && <Mark attempt={attempt} stage={stage} />}{' '}
            <span>{t(stage < FINAL ? 'crown.reachDuel' : 'crown.winDuel')}</span>{' '}
            <small>
              {t('crown.experts', { count: skills.filter((skill) => skill === 'expert').length })}
            </small>
          </p>
          <div class="line-up">
            {skills.map((_, seat) => (
              <Rival key={seat} figure={lineUps?.[stage]![seat]} />
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}
