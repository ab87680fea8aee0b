import { questionOf } from '../../questions.ts';
import { type Intake, intakeOf } from '../intake.ts';

export const intake = (text: string) =>
  intakeOf(text, {
    title: 'File',
    withId: (item) => ({ ...item, id: 'x' }),
    isKnown: async (name) => !!(await questionOf({ id: '', name })),
    pause: async () => {},
  }) as Promise<Intake>;

export const itemsIn = async (text: string) =>
  (await intake(text)).sets.flatMap(({ items }) => items);
