export type Ramp = object;

export const readRamp = (data: unknown): Ramp => Object(data);
