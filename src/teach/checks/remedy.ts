// What one tap does about a warning.
import { sanOf } from '../../analysis/tactics/steps.ts';
import type { Path } from '../answer.ts';
import { addLine, countAs, type Edit, makeFirst } from '../edit.ts';
import type { Warning } from './check.ts';

interface Remedy {
  readonly kind: 'accept' | 'use-better' | 'count-wrong';
  readonly edit: Edit;
  /** To the move that it changes. */
  readonly path: Path;
}

export function remedyFor(warning: Warning): Remedy | undefined {
  const { path: turn, step } = warning;
  if (warning.kind === 'many-as-good') return undefined;
  if ('better' in warning && !warning.isAnswer) {
    const path = [...turn, sanOf(step)];
    return { kind: 'count-wrong', edit: countAs(path, false), path };
  }
  const move = sanOf('better' in warning ? warning.better : step);
  const path = [...turn, move];
  const isRight = !('better' in warning);
  const edits = [
    addLine(turn, [move, ...warning.line.map(sanOf)], isRight),
    // The old answer takes the standing that the new one had.
    countAs(path, isRight),
    ...(isRight ? [] : [makeFirst(path)]),
  ];
  const edit: Edit = (item) => edits.reduce((it, edit) => edit(it), item);
  return { kind: isRight ? 'accept' : 'use-better', edit, path };
}
