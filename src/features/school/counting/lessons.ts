import { indexPlaysFor } from '../../../coach/index-plays.ts';
import type { Card } from '../../../core/engine/index.ts';
import { loadPart, msg } from '../../../text/message.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { taughtPlays } from './taught-plays.ts';

const load = (): Promise<typeof import('./all.ts')> => loadPart(import('./all.ts'));

type Name =
  | 'tags'
  | 'pairs'
  | 'deck'
  | 'running'
  | 'tray'
  | 'true'
  | 'bets'
  | 'indexChart'
  | 'index'
  | 'test';

const entry = (name: Name, ...cards: Card[]): Pick<Lesson, 'id' | 'title' | 'about' | 'cards'> => ({
  id: `count-${name}`,
  title: msg(`${name}.title`),
  about: msg(`${name}.about`),
  cards,
});

type Plain = 'SingleCards' | 'PairsOfCards' | 'WholeDeck' | 'DecksLeft' | 'TrueCount' | 'Betting';

const lesson = (name: Name, kind: Plain, ...cards: Card[]): Lesson => ({
  ...entry(name, ...cards),
  start: async (services, setup) => new (await load())[kind](services, setup),
});

export const INDEX_CHART: Lesson = { ...entry('indexChart', 'TH', '2C', '3D'), page: 'index-plays' };

export const COUNTING_LESSONS: Lesson[] = [
  lesson('tags', 'SingleCards', '5H', '8C', 'KD'),
  lesson('pairs', 'PairsOfCards', 'QS', '4D'),
  lesson('deck', 'WholeDeck', '2C', 'JH', '6S'),
  {
    ...entry('running', '3D', 'TC', '9H'),
    start: async (services, setup) =>
      new (await load()).RunningCount(services, setup, await services.analyst.chart(setup.rules)),
  },
  lesson('tray', 'DecksLeft', '7S', '7D', '7C'),
  lesson('true', 'TrueCount', '6H', '3S', '2D'),
  lesson('bets', 'Betting', 'AS', 'JD'),
  INDEX_CHART,
  {
    ...entry('index', 'TS', '6D'),
    start: async (services, setup) =>
      new (await load()).IndexDrill(services, setup, await taughtPlays(services.analyst, setup.rules)),
  },
  {
    ...entry('test', 'AH', 'KS', 'QD'),
    start: async (services, setup) =>
      new (await load()).FinalTest(
        services,
        setup,
        (await indexPlaysFor(services.analyst, setup.rules)).chart,
      ),
  },
  {
    id: 'count-worth',
    title: msg('worth.title'),
    about: msg('worth.summary'),
    cards: ['AD', '5S'],
    page: 'worth',
  },
];
