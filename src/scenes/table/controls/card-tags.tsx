import type { VNode } from 'preact';
import type { TableController } from '../../../table/controller.ts';
import type { Layout } from '../layout/places.ts';

export const CardTags = (_props: { table: TableController; layout: Layout }): VNode | null => null;
