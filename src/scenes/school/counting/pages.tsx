import { WorthPage } from '../worth/worth-page.tsx';

export const COUNTING_PAGES = { worth: WorthPage };
