import { effect, untracked } from '@preact/signals';
import { readAs } from '../../../model/records.ts';
import type { OpenSave } from '../../../platform/storage/saved-activities.ts';
import type { Store } from '../../../platform/storage/store.ts';
import type { Change } from '../../../platform/storage/writer.ts';
import { type Message, msg } from '../../../text/message.ts';
import { type Unfinished, UnfinishedSchema } from '../stored/school-progress.ts';
import type { LessonSetup } from './lesson.ts';

type Place<State> = Unfinished & { state: State };

/** The learner's place in one lesson at one table. */
export class LessonSave<State> {
  private readonly store: Store;
  private readonly key: string;
  private readonly parse: (state: unknown) => State;
  private save: OpenSave<Place<State>>;

  /** `parse` throws a `DamageError` at a state that the lesson can't have left. */
  constructor(store: Store, setup: LessonSetup, parse: (state: unknown) => State) {
    [this.store, this.key, this.parse] = [store, setup.saved.key, parse];
    this.save = this.open();
  }

  get state(): State | undefined {
    return this.save.state?.state;
  }

  /**
   * Take it before working out a step: it stores nothing, and gives false, if anyone else has changed the save since.
   * A null `place` ends the lesson.
   */
  writer(): (place: Place<State> | null, gains?: Change[]) => Promise<boolean> {
    const { save } = this;
    return (place, gains) => save.write(() => ({ state: place ?? undefined, gains }));
  }

  /** Calls `takeUp`, with any words for the learner, whenever anyone else has changed it. Gives the way to stop. */
  follow(takeUp: (news: Message | null) => void): () => void {
    return effect(() => {
      if (this.save.isCurrent) return;
      untracked(() => {
        this.save = this.open();
        const news = msg(this.save.state ? 'storage.caughtUp' : 'school.endedElsewhere');
        takeUp(this.save.isFromOtherTab ? news : null);
      });
    });
  }

  private open(): OpenSave<Place<State>> {
    return this.store.activities.open('lesson', this.key, (data) => {
      const place = readAs(UnfinishedSchema, data);
      return { ...place, state: this.parse(place.state) };
    });
  }
}
