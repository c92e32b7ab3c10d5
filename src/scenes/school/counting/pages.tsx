export const COUNTING_PAGES = {};
