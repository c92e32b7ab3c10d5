// The lessons of basic strategy share most of their code, so they are fetched as one.
export { Exam } from './exam.ts';
export { FirstLesson } from './first-lesson.ts';
export { MistakeSet } from './mistake-set.ts';
export { TopicSet } from './topic-set.ts';
