import sharp from 'sharp';
import { RACK } from '../../../src/model/chips.ts';
import { FELTS } from '../../../src/model/felts.ts';
import { BACKS, CHIP_SETS, type ChipSet } from '../../../src/model/looks.ts';
import { writeAtlas } from '../atlas.ts';
import { cardBack } from '../backs.ts';
import { CHIPS, everyChip } from '../chips.ts';
import { render, repeat, transformed } from '../svg.ts';
import { chipFace, prizeChip } from './chip-sets.ts';
import { PRIZE_BACKS } from './prize-backs.ts';

/** Without loss, the chips' sheen takes three times the bytes. */
const LOSSY = { quality: 90, smartSubsample: true };

/** The rack's chips in a row. The page sets their numerals, which grow with its text. */
async function writeRack(set: ChipSet): Promise<void> {
  const markup = repeat(RACK.length, (index) =>
    transformed(
      `translate(${42 + 84 * index} 42)`,
      chipFace(
        set,
        CHIPS.find(({ value }) => value === RACK[index])!,
      ),
    ),
  );
  await sharp(render({ width: 84 * RACK.length, height: 84, markup }, 2).asPng())
    .webp(LOSSY)
    .toFile(`assets/atlas/looks/${set}-rack.webp`);
}

/** Each back and set of chips is a deck of its own, so that only the one in use takes memory. */
export async function writeLooks(): Promise<void> {
  for (const felt of FELTS) await writeAtlas(`looks/${felt}`, new Map([['back', cardBack(felt)]]));
  for (const back of BACKS) await writeAtlas(`looks/${back}`, new Map([['back', PRIZE_BACKS[back]()]]));
  for (const set of CHIP_SETS) {
    await writeAtlas(
      `looks/${set}`,
      everyChip((chip, variant) => prizeChip(set, chip, variant)),
      LOSSY,
    );
    await writeRack(set);
  }
}
