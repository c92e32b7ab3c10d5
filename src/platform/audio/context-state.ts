type Context = Pick<AudioContext, 'state' | 'suspend' | 'resume'>;

/** Keeps an audio context running or suspended, one request at a time however often the wish changes. */
export class ContextState {
  private readonly context: Context;
  private wanted: 'resume' | 'suspend' = 'resume';
  private asked: 'resume' | 'suspend' | null = null;
  private mustRestart = false;
  private pending: Promise<void> | null = null;

  constructor(context: Context) {
    this.context = context;
  }

  setRunning(isRunning: boolean): void {
    this.wanted = isRunning ? 'resume' : 'suspend';
    this.advance();
  }

  /** After an app switch iOS is silent, whatever the context's state, until it is suspended and then resumed. */
  restart(): void {
    this.mustRestart = true;
    // A request made in the background may never be answered.
    this.pending = null;
    this.advance();
  }

  /** A browser leaves `resume` unanswered until it is called from a gesture, so this doesn't wait for an earlier one. */
  onGesture(): void {
    if (this.wanted === 'suspend' || this.context.state === 'running') return;
    // A call or an alarm interrupts the sound as an app switch does.
    this.mustRestart = this.context.state === 'interrupted' && this.asked !== 'suspend';
    this.asked = this.pending = null;
    this.advance();
  }

  private advance(): void {
    if (this.pending || (this.asked === this.wanted && !this.mustRestart)) return;
    this.asked = this.mustRestart ? 'suspend' : this.wanted;
    this.mustRestart = false;
    const onAnswer = (): void => {
      if (this.pending !== request) return;
      this.pending = null;
      this.advance();
    };
    const request = this.context[this.asked]().then(onAnswer, onAnswer);
    this.pending = request;
  }
}
