import { Grid3x3, Target } from 'lucide-preact';
import type { VNode } from 'preact';
import { chartText } from '../../../ui/text/chart.ts';
import { drillText } from '../../../ui/text/settings.ts';
import type { Table } from '../table.ts';

export function StudyButtons({ table }: { table: Table }): VNode {
  return (
    <>
      <button type="button" class="button" onClick={() => table.open('chart')}>
        <Grid3x3 aria-hidden />
        {chartText.title}
      </button>
      <button type="button" class="button" onClick={() => table.open('drills')}>
        <Target aria-hidden />
        {drillText.title}
      </button>
    </>
  );
}
