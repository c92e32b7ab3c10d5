/** Rooms and tournaments. */
export default {} as const;
