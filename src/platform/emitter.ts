export class Emitter<Message> {
  private readonly listeners = new Set<(message: Message) => void>();

  /** Returns the way to stop listening. */
  on(listener: (message: Message) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(message: Message): void {
    for (const listener of this.listeners) listener(message);
  }
}
