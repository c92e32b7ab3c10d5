import { useEffect, useState } from 'preact/hooks';
import { explain, type Message } from '../../text/message.ts';
import type { Job } from '../job.ts';

export interface Loading<Value> {
  /** The latest value to have arrived, which may be for earlier inputs. */
  value?: Value;
  isCurrent: boolean;
  /** From 0 to 1, if the work reports it. */
  share: number;
  failure?: Message[];
  retry: () => void;
}

/** The work is cancelled when its inputs change or the component goes. */
export function useLoaded<Value>(
  load: (job: Required<Job>) => Promise<Value>,
  given: unknown[],
): Loading<Value> {
  const [state, setState] = useState<{ value?: Value; inputs?: unknown[]; failure?: Message[] }>({});
  const [share, setShare] = useState(0);
  const [tries, setTries] = useState(0);
  const inputs = [...given, tries];
  useEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    load({ signal, onProgress: setShare }).then(
      (value) => signal.aborted || setState({ value, inputs }),
      (error: unknown) => signal.aborted || setState({ inputs, failure: explain(error) }),
    );
    return () => wanted.abort();
  }, inputs);
  const isCurrent = state.inputs?.every((input, index) => input === inputs[index]) ?? false;
  const failure = isCurrent ? state.failure : undefined;
  return { value: state.value, isCurrent, share, failure, retry: () => setTries(tries + 1) };
}
