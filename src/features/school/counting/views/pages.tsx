import { WorthPage } from '../../worth/worth-page.tsx';
import { IndexPage } from './index-page.tsx';

export const COUNTING_PAGES = { 'index-plays': IndexPage, worth: WorthPage };
