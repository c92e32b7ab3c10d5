import { CardsDialog } from './cards.tsx';
import { ChartDialog } from './chart.tsx';
import './dialogs.css';
import { DrillsDialog } from './drills.tsx';
import { HelpDialog } from './help.tsx';
import { NewRunDialog } from './new-run.tsx';
import { SettingsDialog } from './settings.tsx';
import { ShoeDialog } from './shoe.tsx';

export const DIALOGS = {
  settings: SettingsDialog,
  help: HelpDialog,
  chart: ChartDialog,
  cards: CardsDialog,
  shoe: ShoeDialog,
  drills: DrillsDialog,
  newRun: NewRunDialog,
};
