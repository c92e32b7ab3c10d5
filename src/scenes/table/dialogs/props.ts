import type { TableController } from '../../../table/controller.ts';
import type { App } from '../../app.ts';

export interface TableDialogProps {
  app: App;
  table: TableController;
  onClosed: () => void;
}
