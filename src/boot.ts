import smallAtlasUrl from '../assets/atlas/table-small.webp';
import { setNoticeState, withProgress } from './scenes/age-notice/loading.ts';
import { loadImage } from './stage/images.ts';

// This script is tiny, so that the code, cards and fonts download side by side and any failure can be reported.
const FONTS = ['600 1em Fraunces', '600 1em "Source Sans 3"'];

async function boot(): Promise<void> {
  // Without its fonts the game still plays, in the system's.
  const fonts = Promise.allSettled(FONTS.map((font) => document.fonts.load(font)));
  const artwork = withProgress(0.4, Promise.all([loadImage(smallAtlasUrl), fonts])).then(([image]) => image);
  await Promise.all([withProgress(0.4, import('./main.ts')).then(({ start }) => start(artwork)), artwork]);
}

boot().catch((error: unknown) => {
  console.error(error);
  setNoticeState('failed');
});
