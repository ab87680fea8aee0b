import { Users } from 'lucide-react';
import say from '#words/class-progress';
import { Register } from '../../../club/Register.tsx';
import { Fold } from '../../../kit/Panel.tsx';
import { useChosen } from './query.ts';
import type { Pupil } from './use-progress.ts';

/** Whose pages are printed. */
export function WhoFor({ pupils }: { pupils: readonly Pupil[] }) {
  const { chosen, choose } = useChosen(pupils);
  const title = say('who-for', { count: chosen.length, of: pupils.length });
  return (
    <Fold title={title} icon={Users}>
      <Register
        legend={say('whose-pages')}
        pupils={pupils}
        absent={pupils.filter((it) => !chosen.includes(it)).map(({ id }) => id)}
        onChange={(absent) =>
          choose(pupils.filter(({ id }) => !absent.includes(id)))
        }
      />
    </Fold>
  );
}
