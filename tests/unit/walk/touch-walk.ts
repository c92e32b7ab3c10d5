import { expect } from 'vitest';
import { RACK } from '../../../src/model/chips.ts';
import { awaited, watchDecision } from '../../../src/table/touch/decision.ts';
import { SIGNALS } from '../../../src/table/touch/signals.ts';

/** A finger stays down while anything else happens. If its signal then counts, it is for the hand that it came down on. */
export function touchSteps(pick) {
  let finger = null;
  const seat = () => pick([1, 2, 3]);
  return {
    dragChip: [
      2,
      ({ table }) =>
        table.editBets(
          pick([
            { type: 'chip', value: pick(RACK), seat: seat() },
            { type: 'shift', from: seat(), to: pick([null, seat()]) },
          ]),
        ),
    ],
    finger: [
      5,
      ({ table, navigation }) => {
        const decision = (at) => [at.activity.value, at.presenter.view.value];
        if (finger) {
          const down = finger;
          finger = null;
          down.stop();
          expect(decision(down.table)[0]).toBe(down.decision[0]);
          expect(decision(down.table)[1]).toEqual(down.decision[1]);
          down.table.move(pick(SIGNALS));
        } else if (awaited(table, navigation) === 'moves') {
          const stop = watchDecision(table, navigation, () => (finger = null));
          finger = { table, decision: decision(table), stop };
        }
      },
    ],
  };
}
