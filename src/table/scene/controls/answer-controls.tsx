import type { ComponentProps, VNode } from 'preact';
import { useLoaded } from '../../../platform/ui/use-loaded.ts';
import { loadLater, t } from '../../../text/translate.ts';
import type { AnswerPad } from './answer-pad.tsx';

let Pad: typeof AnswerPad | undefined;

/** The pad's code follows the table's. */
export function AnswerControls(props: ComponentProps<typeof AnswerPad>): VNode {
  const { failure } = useLoaded(
    async () => (Pad ??= (await loadLater(import('./answer-pad.tsx'))).AnswerPad),
    [],
  );
  return Pad ? <Pad {...props} /> : <p>{failure && t(failure)}</p>;
}
