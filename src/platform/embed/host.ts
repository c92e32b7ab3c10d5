import { signal } from '@preact/signals';
import * as v from 'valibot';
import { Emitter } from '../emitter.ts';
import { isEmbedded } from './frame.ts';
import { ENVELOPE, type GameReport, HOST_COMMANDS, type HostMessage } from './protocol.ts';

const HostMessageSchema: v.GenericSchema<HostMessage> = v.object({
  game: v.literal(ENVELOPE.game),
  version: v.literal(ENVELOPE.version),
  type: v.picklist(HOST_COMMANDS),
});

/** The embedding page, if there is one. */
export class Host {
  readonly commands = new Emitter<HostMessage['type']>();
  /** Null until the parent has greeted the game. */
  readonly origin = signal<string | null>(null);

  constructor() {
    if (isEmbedded()) addEventListener('message', (event) => this.receive(event));
  }

  /** The one message sent before a greeting. It says nothing about play. */
  reportLoaded(): void {
    if (isEmbedded()) this.post({ type: 'loaded' }, this.origin.peek() ?? '*');
  }

  report(report: GameReport): void {
    const origin = this.origin.peek();
    if (origin !== null) this.post(report, origin);
  }

  private post(report: GameReport, origin: string): void {
    // A parent opened from a file has no origin to name. It can't navigate away without taking this frame with it.
    window.parent.postMessage({ ...ENVELOPE, ...report }, origin === 'null' ? '*' : origin);
  }

  private receive({ source, origin, data }: MessageEvent<unknown>): void {
    if (source !== window.parent || !v.is(HostMessageSchema, data)) return;
    if (origin !== (this.origin.peek() ?? origin)) return;
    if (data.type === 'hello') {
      this.post({ type: 'welcome' }, origin);
      this.origin.value = origin;
    } else if (this.origin.peek() !== null) this.commands.emit(data.type);
  }
}
