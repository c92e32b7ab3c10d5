import { useEffect, useState } from 'preact/hooks';

export interface Loading<Value> {
  /** The latest value to have arrived, which may be for earlier inputs. */
  value?: Value;
  isCurrent: boolean;
  failed: boolean;
}

export function useLoaded<Value>(
  load: (isWanted: () => boolean) => Promise<Value>,
  inputs: unknown[],
): Loading<Value> {
  const [state, setState] = useState<{ value?: Value; inputs?: unknown[]; failed?: boolean }>({});
  useEffect(() => {
    let isWanted = true;
    load(() => isWanted).then(
      (value) => isWanted && setState({ value, inputs }),
      () => isWanted && setState({ inputs, failed: true }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  const isCurrent = state.inputs?.every((input, index) => input === inputs[index]) ?? false;
  return { value: state.value, isCurrent, failed: isCurrent && state.failed === true };
}
