/** The lobby, and the end of a run. */
export default {} as const;
