import { isEmbedded } from '../../../platform/embed/frame.ts';
import type { Download } from './save-actions.ts';

const KEEP_URL_MS = 60_000;

export const download: Download = (file, name) => {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_URL_MS);
  return !isEmbedded();
};
