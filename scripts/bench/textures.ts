import { RENDERERS } from '../renderers.ts';
import { button, countPictures, playKeys, TABLET, withGame } from './browser.ts';
import type { Figure } from './figures.ts';

/** A split to four hands with doubles, then long hands at full size, which is when most pictures are in use. */
const ROUNDS = [
  { cards: '8H,6C,8S,TD,8D,8C,3D,KC,2C,QD,JD,JC,KD', keys: ['p', 'p', 'p', 'd', 'd', 's', 's'] },
  { cards: '2D,2C,3C,3D,2H,4D,AC,5C,4C,2S,AD,7D', keys: ['h', 'h', 'h', 'h', 's'] },
  { cards: 'AH,9D,KH,9C', keys: [] },
];

const playRounds = (initScript: string, fourColour: boolean): Promise<{ bytes: number; draws: number }> =>
  withGame(TABLET, async (page, url) => {
    await page.addInitScript(initScript);
    await countPictures(page);
    await page.goto(`${url}?bet=35&cards=${ROUNDS.map(({ cards }) => cards).join()}`);
    await button(page, 'Play').click();
    if (fourColour) {
      await button(page, 'Settings').click();
      await page.getByRole('switch', { name: 'Four-colour deck' }).click();
      await button(page, 'Close').click();
      await page.evaluate('document.activeElement.blur()');
    }
    await page.waitForLoadState('networkidle');
    await page.evaluate('probe.recording = true');
    for (const { keys } of ROUNDS) await playKeys(page, 'Enter', ...keys);
    return page.evaluate(
      '({ bytes: memory.peak, draws: Math.max(...probe.frames.map(({ draws }) => draws)) })',
    );
  });

export async function benchTextures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  let mostDraws = 0;
  for (const [renderer, initScript] of Object.entries(RENDERERS)) {
    for (const deck of ['two-colour', 'four-colour']) {
      const { bytes, draws } = await playRounds(initScript, deck === 'four-colour');
      const measure = `Texture memory at its peak, ${renderer}, ${deck} deck`;
      figures.push({ measure, value: bytes / 1e6, unit: 'MB', limit: 48 });
      mostDraws = Math.max(mostDraws, draws);
    }
  }
  return [...figures, { measure: 'WebGL draw calls per frame, most', value: mostDraws, unit: '', limit: 10 }];
}
