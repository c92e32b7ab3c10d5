import { isEmbedded } from '../../embed/frame.ts';
import { clearedAfter } from '../../storage/persistence.ts';

export const retention = (): ReturnType<typeof clearedAfter> =>
  clearedAfter({
    vendor: navigator.vendor,
    isInstalled: matchMedia('(display-mode: standalone)').matches,
    isInForeignFrame: isEmbedded() && [...(location.ancestorOrigins ?? [])].at(-1) !== location.origin,
  });
