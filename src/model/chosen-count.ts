import { COUNT_SYSTEMS, type CountSystem } from '../core/strategy/count.ts';

/** The count that the table, the coach and the lessons go by. */
export const chosenCount = (): CountSystem => COUNT_SYSTEMS.hiLo;
