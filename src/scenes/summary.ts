import type { OnProgress } from '../record/batches.ts';
import { summarise } from '../record/summarise.ts';
import type { Summary } from '../record/summary.ts';
import type { App } from './app.ts';

export const currentSummary = ({ session, analyst }: App, onProgress?: OnProgress): Promise<Summary> =>
  summarise(session.ledger, session.save.roundsFinished, (rules) => analyst.table(rules), onProgress);
