import { DECK, pointsOf, rankOf, suitOf } from '../../src/core/engine/cards.ts';
import { FELTS } from '../../src/model/felts.ts';
import { writeAtlas } from './atlas.ts';
import { cardBack, cutCard } from './backs.ts';
import { CHIP_VARIANTS, chipDrawing, CHIPS } from './chips.ts';
import { writeCrown } from './crown.ts';
import { cardFace } from './faces.ts';
import { writeGrain } from './grain.ts';
import { writeIcons } from './icons.ts';
import { writeLobbyPictures } from './lobby.ts';
import { writeFonts } from './page-fonts.ts';
import { FOUR_COLOUR, TWO_COLOUR } from './palette.ts';
import { writePortraits } from './portraits.ts';
import type { Drawing } from './svg.ts';
import { writeThree } from './three.ts';

const byRank = DECK.toSorted((a, b) => pointsOf(a) - pointsOf(b) || rankOf(b).localeCompare(rankOf(a)));
const table = new Map<string, Drawing>(byRank.map((card) => [card, cardFace(card, TWO_COLOUR)]));
table.set('back', cardBack('emerald')).set('cut', cutCard());
for (const chip of CHIPS) {
  for (let variant = 0; variant < CHIP_VARIANTS; variant++) {
    table.set(`chip-${chip.value}-${variant}`, chipDrawing(chip, variant));
  }
}

const recoloured = byRank.filter((card) => 'DC'.includes(suitOf(card)));
const fourColour = new Map<string, Drawing>(recoloured.map((card) => [card, cardFace(card, FOUR_COLOUR)]));

await writeIcons();
await writeGrain();
await writePortraits();
await writeFonts();
await writeThree();
await writeLobbyPictures();
await writeCrown();
await writeAtlas('backs', new Map(FELTS.map((felt) => [`back-${felt}`, cardBack(felt)])));
await writeAtlas('table', table);
await writeAtlas('four-colour', fourColour);
