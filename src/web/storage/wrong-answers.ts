// What a teacher is shown of a try, beside its result.
import type { RecordOf } from '../../records/kinds.ts';
import { createLog } from './log.ts';

type WrongAnswer = Pick<
  RecordOf<'wrongAnswers'>,
  'exercise' | 'answer' | 'verdict'
>;

export const recordWrongAnswer = createLog<WrongAnswer>('wrongAnswers').add;

export const recordHint = createLog<{ exercise: string }>('hints').add;
