import type { Card } from '../../../core/engine/index.ts';
import { loadPart, msg } from '../../../text/message.ts';
import type { Lesson } from '../lessons/lesson.ts';
import type { TopicName } from './topics.ts';

const named = (
  id: TopicName | 'first' | 'mistakes' | 'exam',
  cards: Card[],
): Pick<Lesson, 'id' | 'title' | 'about' | 'cards'> => ({
  id,
  title: msg(`lesson.${id}`),
  about: msg(`lesson.${id}.about`),
  cards,
});

const topic = (name: TopicName, cards: Card[]): Lesson => ({
  ...named(name, cards),
  start: async (services, setup) =>
    (await loadPart(import('./sets.ts'))).TopicSet.start(services, setup, name),
});

export const STRATEGY_LESSONS: Lesson[] = [
  {
    ...named('first', ['AS', 'KH']),
    start: async (services, setup) => new (await loadPart(import('./sets.ts'))).FirstLesson(services, setup),
  },
  topic('hard', ['TC', '6D']),
  topic('doubling', ['6H', '5S']),
  topic('soft', ['AC', '7H']),
  topic('pairs', ['8H', '8S']),
  topic('surrender', ['9D', '7C']),
];

export const PRACTICE_LESSONS: Lesson[] = [
  topic('long', ['AD', '2S', '5H']),
  topic('mixed', ['9S', '9H', 'AC']),
  {
    ...named('mistakes', ['QD', '2C']),
    isOptional: true,
    start: async (services, setup) => (await loadPart(import('./sets.ts'))).MistakeSet.start(services, setup),
  },
  {
    ...named('exam', ['JS', 'QH', 'KC']),
    start: async (services, setup) => (await loadPart(import('./sets.ts'))).Exam.start(services, setup),
  },
];
