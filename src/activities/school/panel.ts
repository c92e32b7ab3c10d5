/** What a lesson lays over the felt. */
export type SchoolPanel = { type: 'school' };
