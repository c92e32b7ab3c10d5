import { signal } from '@preact/signals';
import type { Activity, Banner, Controls, Shown } from '../../../table/activity.ts';
import type { Services } from '../../../table/services.ts';
import { type Message, msg } from '../../../text/message.ts';
import type { TournamentRecord } from '../schema.ts';
import type { Circumstances } from '../table/banner.ts';
import { stakeAt } from '../table/stakes.ts';
import type { TournamentGame } from '../table/tournament-game.ts';
import { TournamentTable } from '../table/tournament-table.ts';
import { attemptAfter } from './attempt.ts';
import { stageName } from './stages.ts';

/** As long as coronation-motion.css takes. */
const CORONATION_MS = 5000;

/** A stage of the Crown, as the table shows it. */
export class CrownTable extends TournamentTable {
  /** From the step that wins the crown, so that a reload or another tab shows it at rest. */
  private readonly isCrowning = signal(false);

  constructor(services: Services, played: TournamentGame, playOn: () => Promise<Activity>) {
    super(services, played, playOn);
    this.updates.on((update) => {
      const { record } = played.state.peek();
      this.isCrowning.value =
        update.type === 'played' && record !== null && attemptAfter(record).state === 'won';
    });
  }

  override controls(shown: Shown): Controls {
    const skip = this.panel()?.skip;
    return skip ? { type: 'pause', ms: CORONATION_MS, goOn: skip } : super.controls(shown);
  }

  override panel(): { type: string; record?: TournamentRecord; skip?: () => void } | null {
    const record = super.panel()?.record;
    if (!record) return null;
    if (attemptAfter(record).state !== 'won') return { type: 'stageEnd', record };
    const skip = (): void => void (this.isCrowning.value = false);
    return { type: 'coronation', record, skip: this.isCrowning.value ? skip : undefined };
  }

  /** The coronation announces the Crown, so the table says only that the final is won. */
  protected override bannerOfPlay(shown: Shown, circumstances: Circumstances): Banner | null {
    const { record } = this.played.state.value;
    if (shown.view.phase !== 'over' || !record || attemptAfter(record).state !== 'won')
      return super.bannerOfPlay(shown, circumstances);
    const words = { title: msg('crown.finalWon'), text: [circumstances.ending!.detail] };
    return { look: 'occasion', ...words, spoken: words };
  }

  protected override stageLine(isOver: boolean): Message {
    const { tournament, index, save } = this.played.state.value;
    if (isOver) return super.stageLine(isOver);
    const { kind, places } = stakeAt(tournament, index);
    const line = kind === 'end' && places > 1 ? msg('crown.reachDuel') : super.stageLine(isOver);
    return msg('crown.status', { stage: stageName(save.state!.crown!), line });
  }
}
