import { isEmbedded } from '../../../platform/embed/frame.ts';
import { clearedAfter } from '../../../platform/storage/persistence.ts';

export const retention = (): ReturnType<typeof clearedAfter> =>
  clearedAfter({
    vendor: navigator.vendor,
    // A game on an iPhone's Home Screen may say so only in Apple's own way.
    isInstalled:
      matchMedia('(display-mode: standalone)').matches ||
      ('standalone' in navigator && navigator.standalone === true),
    isInForeignFrame: isEmbedded() && [...(location.ancestorOrigins ?? [])].at(-1) !== location.origin,
  });
