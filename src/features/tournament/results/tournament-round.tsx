import type { VNode } from 'preact';
import { figuresOf } from '../../../core/tournament/rooms.ts';
import type { DialogProps } from '../../../table/feature.ts';
import { RoundDialog } from '../../../table/replay/round-dialog.tsx';
import type { TournamentRecord } from '../schema.ts';
import { replaySetupOf } from './replay-setup.ts';

/** It is `about` a tournament's `record`, and the `index` of one of its rounds. */
export function TournamentRound({ app, about, onClosed }: Omit<DialogProps, 'table'>): VNode {
  const { record, index } = about as { record: TournamentRecord; index: number };
  return (
    <RoundDialog
      services={app}
      record={record.rounds[index]!}
      contest={{ ...replaySetupOf(record, index), figures: figuresOf(record) }}
      onClosed={onClosed}
    />
  );
}
