import type { Table } from '../table.ts';

export interface TableDialogProps {
  table: Table;
  onClosed: () => void;
}
