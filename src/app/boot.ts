import smallAtlasUrl from '../../assets/atlas/table-small.webp';
import { optionsIn, pageQuery } from '../model/links/options.ts';
import { reloadIfOutdated } from '../platform/offline/outdated-page.ts';
import { followWorker } from '../platform/offline/page.ts';
import { loadImage } from '../platform/stage/images.ts';
import { fetchWords } from '../text/catalogue.ts';
import '../text/words/index.ts';
import { languageFor } from './age-notice/language.ts';
import {
  hasLoadingStopped,
  noticePart,
  scrollToGuidance,
  setNoticeState,
  showChallenge,
  withProgress,
} from './age-notice/loading.ts';

// This script is tiny, so that the code, cards and fonts download side by side and any failure can be reported.
const FONTS = ['600 1em Fraunces', '600 1em "Source Sans 3"'];
/** The display font's 3 is a file of its own, which loads only for text that has one. */
const FONT_SAMPLE = 'A3';
const FONT_WAIT_MS = 1500;

async function loadArtwork(): Promise<ImageBitmap> {
  const fonts = Promise.allSettled(FONTS.map((font) => document.fonts.load(font, FONT_SAMPLE)));
  const image = await loadImage(smallAtlasUrl);
  // The fonts are smaller than the cards, so by now they are late. Without them the game plays in the system's.
  await Promise.race([fonts, new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS))]);
  return image;
}

async function boot(): Promise<void> {
  // preflight.ts has turned this browser away.
  if (hasLoadingStopped()) return;
  if (getComputedStyle(document.querySelector('#stage')!).position === 'static')
    throw new Error('The style sheet did not load.');
  noticePart('guidance').addEventListener('toggle', scrollToGuidance);
  showChallenge(new Map(optionsIn(pageQuery())).has('challenge'));
  followWorker();
  // The game asks for these words again, and reports any failure then.
  fetchWords(languageFor()).catch(() => {});
  const artwork = withProgress(0.4, loadArtwork());
  await Promise.all([withProgress(0.4, import('./main.ts')).then(({ start }) => start(artwork)), artwork]);
}

boot().catch(async (error: unknown) => {
  console.error(error);
  if (!(await reloadIfOutdated())) setNoticeState('failed');
});
