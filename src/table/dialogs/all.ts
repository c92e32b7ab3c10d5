import { CompanionDialog } from '../figures/figure-card.tsx';
import { CardsDialog } from './cards.tsx';
import { ShoeDialog } from './cards.tsx';
import { ChartDialog } from './chart.tsx';
import { HelpDialog } from './help.tsx';
import { SettingsDialog } from './settings.tsx';
import './dialogs.css';
import '../../text/late-words/index.ts';

export const DIALOGS = {
  settings: SettingsDialog,
  help: HelpDialog,
  chart: ChartDialog,
  cards: CardsDialog,
  shoe: ShoeDialog,
  companion: CompanionDialog,
};
