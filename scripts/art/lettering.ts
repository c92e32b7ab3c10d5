import { loadFont } from './fonts.ts';

const font = loadFont('@fontsource/roboto-slab/files/roboto-slab-latin-700-normal.woff');
const CAP_HEIGHT = font.charToGlyph('K').getBoundingBox().y2;

export interface Setting {
  centreX: number;
  baseline: number;
  capHeight: number;
  /** Wider text is condensed to this, so that all ranks keep one height. */
  maxWidth: number;
  colour: string;
}

/** Text as outlines, spaced and centred by its ink rather than by the font's side bearings. */
export function lettering(text: string, { centreX, baseline, capHeight, maxWidth, colour }: Setting): string {
  const letterGap = CAP_HEIGHT * 0.07;
  let outlines = '';
  let width = -letterGap;
  for (const character of text) {
    const path = font.charToGlyph(character).getPath(0, 0, font.unitsPerEm);
    const { x1, x2 } = path.getBoundingBox();
    width += letterGap;
    outlines += `<path transform="translate(${width - x1})" d="${path.toPathData(1)}"/>`;
    width += x2 - x1;
  }
  const scaleY = capHeight / CAP_HEIGHT;
  const scaleX = Math.min(scaleY, maxWidth / width);
  const transform = `translate(${centreX - (width * scaleX) / 2} ${baseline}) scale(${scaleX} ${scaleY})`;
  return `<g transform="${transform}" fill="${colour}">${outlines}</g>`;
}
