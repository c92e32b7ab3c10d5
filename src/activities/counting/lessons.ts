export const COUNTING_LESSONS = [];
