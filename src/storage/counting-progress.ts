export type CountingProgress = object;

export const readCountingProgress = (data: unknown): CountingProgress => Object(data);
