export type SchoolProgress = object;

export const readSchoolProgress = (data: unknown): SchoolProgress => Object(data);
