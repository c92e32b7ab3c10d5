import { writeFile } from 'node:fs/promises';
import { loadFont, opentype } from './fonts.ts';
import { toWoff2 } from './woff2.ts';

const fraunces = loadFont('@fontsource/fraunces/files/fraunces-latin-600-normal.woff');

/** A control point and an end, in the font's units, with y upwards. */
type Curve = readonly [controlX: number, controlY: number, x: number, y: number];

/** The notch between the bowls, where the outline starts and ends. */
const WAIST = [690, 756] as const;

/** Fraunces' own, clockwise round the outside and back along the inside. */
// oxfmt-ignore
const LOWER_BOWL: readonly Curve[] = [
  [878, 732, 974, 640], [1070, 548, 1070, 402], [1070, 272, 1006, 174], [942, 76, 825, 22], [708, -32, 549, -32],
  [395, -32, 291, 10], [186, 51, 133, 122], [80, 193, 80, 281], [80, 356, 125, 402], [169, 447, 235, 447],
  [304, 447, 339, 409], [374, 371, 374, 306], [374, 259, 374, 212], [374, 139, 420, 93], [466, 47, 551, 48],
  [618, 48, 668, 81], [718, 114, 747, 183], [775, 251, 775, 355], [775, 527, 710, 609], [644, 690, 511, 690],
];

/** The tongue, then a smaller bowl with a drop like the 2's. The drop stays high, or a blur would close it into an 8. */
// oxfmt-ignore
const UPPER_BOWL: readonly Curve[] = [
  [490, 690, 469, 690], [438, 690, 424, 702], [409, 714, 409, 736], [409, 758, 424, 770], [438, 782, 469, 782],
  [610, 782, 672, 858], [735, 934, 735, 1078], [735, 1222, 687, 1288], [639, 1354, 553, 1354], [476, 1354, 436, 1314],
  [396, 1274, 396, 1212], [396, 1183, 396, 1154], [396, 1092, 362, 1057], [328, 1022, 266, 1022], [204, 1022, 165, 1061],
  [126, 1100, 126, 1167], [126, 1238, 176, 1298], [226, 1358, 324, 1394], [422, 1431, 566, 1431], [713, 1431, 815, 1389],
  [917, 1347, 970, 1272], [1023, 1197, 1023, 1098], [1023, 972, 938, 884], [853, 796, ...WAIST],
];

/** A font of one round-topped 3, with Fraunces' measures so that it shifts no line. */
export async function writeThree(): Promise<void> {
  const path = new opentype.Path();
  path.moveTo(...WAIST);
  for (const curve of [...LOWER_BOWL, ...UPPER_BOWL]) path.quadraticCurveTo(...curve);
  path.close();

  const { advanceWidth } = fraunces.charToGlyph('3');
  const font = new opentype.Font({
    familyName: 'Round Three',
    styleName: 'Regular',
    copyright: 'Copyright 2020 The Fraunces Project Authors',
    license: 'SIL Open Font License 1.1',
    unitsPerEm: fraunces.unitsPerEm,
    ascender: fraunces.ascender,
    descender: fraunces.descender,
    glyphs: [
      new opentype.Glyph({ name: '.notdef', advanceWidth, path: new opentype.Path() }),
      new opentype.Glyph({ name: 'three', unicode: '3'.charCodeAt(0), advanceWidth, path }),
    ],
  });
  // Some systems thicken a font whose own weight is less than the one asked for.
  font.tables.os2!.usWeightClass = 600;
  await writeFile('assets/round-three.woff2', toWoff2(Buffer.from(font.toArrayBuffer())));
}
