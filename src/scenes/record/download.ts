const KEEP_URL_MS = 60_000;

export function download(file: Blob, name: string): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_URL_MS);
}

/** Such as `soft-seventeen-backup-2027-01-31.json`. */
export const datedName = (kind: string, extension: string): string =>
  `soft-seventeen-${kind}-${new Date().toLocaleDateString('sv')}.${extension}`;
