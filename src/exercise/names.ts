// What tries are recorded under. The pupil's page and the teacher's must agree.
export const puzzleName = (id: string): string => `puzzle:${id}`;

export const problemName = (skill: string, id: string): string =>
  `set:${skill}/${id}`;
