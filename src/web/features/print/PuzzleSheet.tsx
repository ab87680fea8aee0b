import { Shuffle } from 'lucide-react';
import { use } from 'react';
import { useSearchParams } from 'wouter';
import say from '#words/print';
import {
  puzzleProblem,
  puzzleSet,
} from '../../../course/worksheets/puzzles.ts';
import type { Puzzle } from '../../../exercise/puzzles/puzzle.ts';
import { tellTheme, themeCalled } from '../../../exercise/puzzles/themes.ts';
import { Button } from '../../kit/Button.tsx';
import { Desk } from '../../kit/Desk.tsx';
import { Message, NotFound } from '../../kit/Message.tsx';
import { themePath } from '../../routes.ts';
import { loadPuzzles } from '../../storage/load-puzzles.ts';
import { Worksheet } from './Worksheet.tsx';

let loading: Promise<Puzzle[]> | undefined;

export default function PuzzleSheet({ params }: { params: { id?: string } }) {
  const [search, setSearch] = useSearchParams();
  const theme = themeCalled(params.id);
  const set = Number(search.get('set') ?? 1);
  if (!theme) return <NotFound />;
  if (!Number.isSafeInteger(set) || set < 1) {
    const { title, text } = say('no-such-set');
    return <Message title={title}>{text}</Message>;
  }
  loading ??= loadPuzzles();
  const problems = puzzleSet(use(loading), theme.id, set).map(puzzleProblem);
  const name = tellTheme(theme.id);
  if (problems.length === 0) {
    const { title, text } = say('no-puzzles', { theme: name });
    return <Message title={title}>{text}</Message>;
  }
  return (
    <Desk
      title={say('worksheet', { title: name })}
      about={say('easiest-first')}
      back={{ href: themePath(theme.id), label: say('back-to-puzzles') }}
      controls={
        <Button
          icon={Shuffle}
          onClick={() => setSearch({ set: String(set + 1) })}
        >
          {say('another-set')}
        </Button>
      }
    >
      <Worksheet
        title={say('set-title', { theme: name, set })}
        problems={problems}
      />
    </Desk>
  );
}
