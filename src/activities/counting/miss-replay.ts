import { batch, signal } from '@preact/signals';
import { Emitter } from '../../emitter.ts';
import type { Game, TableView } from '../../engine/index.ts';
import { type Message, msg } from '../../text/message.ts';
import type {
  Action,
  Activity,
  Banner,
  Companion,
  Controls,
  Shown,
  Status,
  Told,
  Update,
} from '../activity.ts';
import type { Seating } from '../run/seats.ts';
import { cardsOnly, companyIn, countAfterCard, countSoFar, type Played, REPLAY_PACE } from './full-table.ts';
import type { Grade } from './test-shoe.ts';

/** The cards that led to a miss in the final test, dealt again with their tags. */
export class MissReplay implements Activity {
  readonly updates = new Emitter<Update>();
  readonly shows = { bets: false, livePlay: false, tags: true, counts: true };
  readonly resumesAs: string;
  readonly pace = REPLAY_PACE;
  readonly exit: Action;
  game: Game;
  private readonly miss: Grade;
  private readonly seating: Seating;
  private readonly index = signal(0);

  constructor(miss: Grade, seating: Seating, resumesAs: string, leave: Action['run']) {
    this.resumesAs = resumesAs;
    this.miss = miss;
    this.seating = seating;
    this.exit = { label: msg('replay.leave'), run: leave };
    this.game = miss.replay[0]!.before;
  }

  enter(): void {
    this.play(0);
  }

  companyAt(view: TableView): Companion[] {
    return companyIn(view, this.seating);
  }

  narrate(told: Told): Message[] {
    return countAfterCard(this.round.before, told);
  }

  status(): Status {
    return {
      score: { title: msg('test.brief'), detail: msg('test.round', { round: this.miss.round }) },
      line: msg('test.replaying', { part: msg(`test.${this.miss.part}`) }),
    };
  }

  controls(): Controls {
    const onward = this.isAtLastRound()
      ? { ...this.exit, label: msg('replay.done') }
      : { label: msg('school.continue'), run: () => this.play(this.index.peek() + 1) };
    const again = { label: msg('running.again'), run: () => this.play(0) };
    return { type: 'choice', name: 'miss', actions: [again, { ...onward, isMain: true }] };
  }

  banner({ view, moving }: Shown): Banner {
    const { title, text } = this.miss;
    if (!moving && this.isAtLastRound()) return { look: 'warning', title, text, spoken: { title, text } };
    return {
      look: 'tie',
      title: msg('running.now', { count: countSoFar(this.round.before, view) }),
      text: [],
    };
  }

  private get round(): Played {
    return this.miss.replay[this.index.value]!;
  }

  private isAtLastRound(): boolean {
    return this.index.value === this.miss.replay.length - 1;
  }

  private play(index: number): void {
    const { before, game, events } = this.miss.replay[index]!;
    this.game = game;
    batch(() => {
      this.updates.emit({ type: 'jumped', game: before });
      this.index.value = index;
      if (events.length > 0) this.updates.emit({ type: 'played', before, game, events: cardsOnly(events) });
    });
  }
}
