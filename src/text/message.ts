import type { GetICUArgs } from '@schummar/icu-type-parser';
import type { English } from './catalogue.ts';

export type MessageId = keyof English;

/** Something to tell the player, in no language yet. */
export interface Message {
  id: MessageId;
  values?: Record<string, Value>;
}

/** A list is written out with commas. */
export type Value = string | number | Date | Message | readonly (string | Message)[];

type ValuesOf<Id extends MessageId> = GetICUArgs<
  English[Id],
  { ICUArgument: Value; ICUNumberArgument: number }
>;

/** An id, then a value for each of its placeholders. */
export type MessageArguments<Id extends MessageId> = [keyof ValuesOf<Id>] extends [never]
  ? [id: Id, values?: object]
  : [id: Id, values: ValuesOf<Id>];

export const msg = <Id extends MessageId>(...[id, values]: MessageArguments<Id>): Message =>
  (values ? { id, values } : { id }) as Message;

/** A list of sentences, without those whose condition failed. */
export const sentences = (...list: (Message | false | null | undefined)[]): Message[] =>
  list.filter((each): each is Message => Boolean(each));

/** A failure that the player can be told about. */
export class MessageError extends Error {
  readonly sentences: Message[];

  constructor(...list: Message[]) {
    super(list.map(({ id }) => id).join(' '));
    this.sentences = list;
  }
}

/** What to say about any failure. One that has no words of its own is a fault, and goes to the console too. */
export function explain(error: unknown): Message[] {
  if (error instanceof MessageError) return error.sentences;
  reportError(error);
  return [msg('failed')];
}

/** For an `import()`, whose own error tells a player nothing. */
export const loadPart = <Part>(loading: Promise<Part>): Promise<Part> =>
  loading.catch(() => Promise.reject(new MessageError(msg('loading.failed'))));
