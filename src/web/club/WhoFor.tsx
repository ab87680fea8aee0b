import { Users } from 'lucide-react';
import say from '#words/register';
import type { Named } from '../../club/views.ts';
import { Fold } from '../kit/Panel.tsx';
import { useChosen } from '../kit/use-query.ts';
import { Register } from './Register.tsx';

/** Whose pages are printed. */
export function WhoFor({ pupils }: { pupils: readonly Named[] }) {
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
