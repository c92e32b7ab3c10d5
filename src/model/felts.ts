import { FELTS } from './links/portal-options.ts';

export { FELTS };
export type Felt = (typeof FELTS)[number];
