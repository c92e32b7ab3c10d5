import type { AtRule, Declaration, Plugin } from 'postcss';

// A larger text size in the browser magnifies the game, as far as leaves a screen that it can be played on. The root's
// own font size can't hold that limit, since a player may force it. So lengths go by the units that base.css defines.

/** The definitions of those units, which mean the browser's own. */
const UNITS = new Set(['--px', '--rem', '--asked-rem']);
/** These go with the words, which may grow further where they have room to wrap and scroll. */
const FOLLOWS_TEXT = /^(font|font-size|grid-template-columns|flex|flex-basis|columns)$/;
/** Thinner lines stay as they are. */
const LEAST_PX = 4;
const SIZE_FEATURE = /width|height|aspect-ratio/;

/** Large print sets a least size for every word, and a growth. A size in em has its parent's growth already. */
function enlargeText(declaration: Declaration): void {
  const enlarged = (size: string): string =>
    `max(var(--least-text, 0px), ${/\dem\b/.test(size) ? size : `var(--text-growth, 1) * ${size}`})`;
  if (declaration.prop === 'font') declaration.value = declaration.value.replace(/[\d.]+rem/, enlarged);
  else if (/\d/.test(declaration.value) && !declaration.value.endsWith('pt'))
    declaration.value = enlarged(declaration.value);
}

/** Columns widen with their words. */
function widenColumns(declaration: Declaration): void {
  declaration.value = declaration.value.replaceAll(/[\d.]+rem/g, 'calc(var(--column-growth, 1) * $&)');
}

function scaleLengths(declaration: Declaration): void {
  if (UNITS.has(declaration.prop)) return;
  const rem = FOLLOWS_TEXT.test(declaration.prop) ? '--text-rem' : '--rem';
  declaration.value = declaration.value.replaceAll(
    /(?<![\w.-])(-?[\d.]+)(rem|px)\b/g,
    (length, size, unit) => {
      if (unit === 'rem') return `calc(var(${rem}) * ${size})`;
      return Math.abs(size) < LEAST_PX ? length : `calc(var(--px) * ${size})`;
    },
  );
}

/** A query on the screen's size becomes one on the body's, in its own em. */
function scaleQuery(media: AtRule): void {
  if (!/\dpx/.test(media.params)) return;
  const [, device, sizes] = /^(?:(\([^)]+\)) and )?([^]*)$/.exec(media.params)!;
  const hasDevice = device !== undefined && !SIZE_FEATURE.test(device);
  const alternatives = (hasDevice ? sizes! : media.params)
    .replaceAll(/([\d.]+)px/g, (_, size) => `${size / 16}em`)
    .split(/,\s*/);
  const params = `page ${alternatives.length > 1 ? `(${alternatives.join(') or (')})` : alternatives[0]}`;
  const container = media.clone({ name: 'container', params });
  if (hasDevice) media.assign({ params: device }).removeAll().append(container);
  else media.replaceWith(container);
}

export const textSize: Plugin = {
  postcssPlugin: 'text-size',
  Once(root) {
    root.walkDecls(/^font(-size)?$/, enlargeText);
    root.walkDecls('grid-template-columns', widenColumns);
    root.walkDecls(scaleLengths);
    root.walkAtRules('container', (query) => void (query.params = query.params.replaceAll('rem', 'em')));
    root.walkAtRules('media', scaleQuery);
  },
};
