/** The rivals’ styles, and the hints of a tournament. */
export default {} as const;
