import type { Lesson } from './lesson.ts';

export const STRATEGY_LESSONS: Lesson[] = [];

export const PRACTICE_LESSONS: Lesson[] = [];
