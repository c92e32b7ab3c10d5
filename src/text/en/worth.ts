/** The bet ramp, and what counting is worth. */
export default {} as const;
