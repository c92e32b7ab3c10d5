import { Grid3x3, Target } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Places } from '../../../activities/activity.ts';
import { t } from '../../../text/translate.ts';

export function StudyButtons({ navigation }: { navigation: Places }): VNode {
  return (
    <>
      <button type="button" class="button" onClick={() => navigation.openDialog('chart')}>
        <Grid3x3 aria-hidden />
        {t('chart.title')}
      </button>
      <button type="button" class="button" onClick={() => navigation.openDialog('drills')}>
        <Target aria-hidden />
        {t('drill.title')}
      </button>
    </>
  );
}
