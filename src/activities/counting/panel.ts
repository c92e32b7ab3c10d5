/** What a counting lesson lays over the felt. */
export type CountingPanel = { type: 'counting' };
