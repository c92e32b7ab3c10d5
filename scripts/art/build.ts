import { DECK, pointsOf, rankOf, suitOf } from '../../src/core/engine/cards.ts';
import { writeAtlas } from './atlas.ts';
import { cardBack, cutCard } from './backs.ts';
import { chipDrawing, everyChip } from './chips.ts';
import { writeCrown } from './crown.ts';
import { cardFace } from './faces.ts';
import { writeGrain } from './grain.ts';
import { writeIcons } from './icons.ts';
import { writeLobbyPictures } from './lobby.ts';
import { writeLooks } from './looks/write.ts';
import { writeFonts } from './page-fonts.ts';
import { FOUR_COLOUR, TWO_COLOUR } from './palette.ts';
import { writePortraits } from './portraits.ts';
import type { Drawing } from './svg.ts';
import { writeThree } from './three.ts';
import { writeTrophies } from './trophies/write.ts';

const byRank = DECK.toSorted((a, b) => pointsOf(a) - pointsOf(b) || rankOf(b).localeCompare(rankOf(a)));
const table = new Map<string, Drawing>(byRank.map((card) => [card, cardFace(card, TWO_COLOUR)]));
table.set('back', cardBack('emerald')).set('cut', cutCard());
for (const [name, chip] of everyChip(chipDrawing)) table.set(name, chip);

const recoloured = byRank.filter((card) => 'DC'.includes(suitOf(card)));
const fourColour = new Map<string, Drawing>(recoloured.map((card) => [card, cardFace(card, FOUR_COLOUR)]));

await writeIcons();
await writeGrain();
await writePortraits();
await writeFonts();
await writeThree();
await writeLobbyPictures();
await writeCrown();
await writeTrophies();
await writeLooks();
await writeAtlas('table', table);
await writeAtlas('four-colour', fourColour);
