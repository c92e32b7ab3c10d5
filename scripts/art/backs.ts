import { guilloche, palmette, petal } from './ornament.ts';
import { BRASS, BURGUNDY, DEEP_BURGUNDY, OLD_GOLD } from './palette.ts';
import { border, centred, onStock } from './stock.ts';
import { around, type Drawing, filled, pip, repeat, stroked, transformed, withMirror } from './svg.ts';

const LATTICE_COLOUR = '#a5473f';

const lattice =
  '<pattern id="lattice" width="12" height="16" patternUnits="userSpaceOnUse" x="80" y="112">' +
  `<path d="M0 0L12 16M12 0L0 16" ${stroked(LATTICE_COLOUR, 0.8)}/>` +
  `<path d="M6-2.4l1.8 2.4l-1.8 2.4l-1.8-2.4zM6 13.6l1.8 2.4l-1.8 2.4l-1.8-2.4z" ${filled(OLD_GOLD)}/>` +
  '</pattern>';

const cornerFan = transformed(
  'translate(-65 -97)',
  `<path d="M0 0H25A25 25 0 0 1 0 25Z" fill="${DEEP_BURGUNDY}" stroke="${BRASS}" stroke-width="1"/>` +
    repeat(4, (index) => petal(22, 103.5 + index * 21, filled(BRASS))),
);

const cartouche = 'M0-84C10-66 50-52 50 0C50 52 10 66 0 84C-10 66-50 52-50 0C-50-52-10-66 0-84Z';

const medallion =
  `<path d="${cartouche}" fill="${DEEP_BURGUNDY}" stroke="${BRASS}" stroke-width="1.6"/>` +
  guilloche(26, 41, 12, 4, stroked(OLD_GOLD, 0.7)) +
  `<circle r="43" ${stroked(BRASS, 1)}/>` +
  around(2, transformed('translate(0 -47) scale(0.85 1.1)', palmette(filled(BRASS), stroked(BRASS, 1.1)))) +
  `<circle r="24.5" fill="${BURGUNDY}" stroke="${BRASS}" stroke-width="1.8"/>` +
  around(
    4,
    pip('S', 0, -12.5, 16, filled(BRASS)) +
      transformed('rotate(45)', pip('D', 0, -17.5, 6, filled(OLD_GOLD))),
  ) +
  `<circle r="2" ${filled(BRASS)}/>`;

/** The same either way up, as a real back is. */
export const cardBack = (): Drawing =>
  onStock(
    lattice +
      border(7, filled(DEEP_BURGUNDY)) +
      border(11, stroked(BRASS, 1.4)) +
      border(15, filled(BURGUNDY)) +
      border(15, `fill="url(#lattice)" stroke="${OLD_GOLD}" stroke-width="0.8"`) +
      centred(around(2, withMirror(cornerFan)) + medallion),
  );

const cutMarks = centred(
  `<circle r="40" ${stroked('#96712a', 2)}/>` +
    pip('S', 0, 0, 46, filled('#96712a')) +
    around(2, pip('S', -50, -80, 24, filled('#96712a'))),
);

export const cutCard = (): Drawing =>
  onStock(
    border(5, stroked('#96712a', 1.6)) + border(9, stroked('#f7e09a', 1.2)) + cutMarks,
    '#e3b850',
    '#96712a',
  );
