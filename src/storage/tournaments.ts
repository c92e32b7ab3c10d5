export type Tournaments = object;

export const readTournaments = (data: unknown): Tournaments => Object(data);
