import { useCallback } from 'react';
import { useSearchParams } from 'wouter';
import say from '#words/print';
import { type Cell, pagesOf } from '../../../course/worksheets/pages.ts';
import { hasAnswer, type Item, isOwn } from '../../../teach/set.ts';
import { titleOfSet } from '../../../teach/tell.ts';
import { problemFor } from '../../../teach/worksheet.ts';
import { sentences } from '../../../words/sentences.ts';
import { giveWay } from '../../host/give-way.ts';
import { Switch } from '../../kit/Choices.tsx';
import { Desk } from '../../kit/Desk.tsx';
import { useLoaded } from '../../kit/use-loaded.ts';
import { ownSetPath } from '../../routes.ts';
import { type StoredSet, useSet } from '../../storage/sets.ts';
import { NoSuchSet } from '../../teach/NoSuchSet.tsx';
import { Pages } from './Worksheet.tsx';

/** Each keeps the number that it has in the set, and on the slides. */
async function workOut(items: readonly Item[]) {
  const cells: (Cell & { isAsked: boolean })[] = [];
  const games: number[] = [];
  const unknown: number[] = [];
  for (const [i, item] of items.entries()) {
    await giveWay();
    const [number, isGame] = [i + 1, isOwn(item) && item.isShown];
    const problem = !isGame && (await problemFor(item));
    if (problem) cells.push({ problem, number, isAsked: hasAnswer(item) });
    else (isGame ? games : unknown).push(number);
  }
  return { cells, games, unknown };
}

function Sheets({ set }: { set: StoredSet }) {
  const [search, setSearch] = useSearchParams();
  const sheet = useLoaded(useCallback(() => workOut(set.items), [set.items]));
  const { cells = [], games = [], unknown = [] } = sheet ?? {};
  const asked = cells.filter(({ isAsked }) => isAsked);
  const isMixed = asked.length > 0 && asked.length < cells.length;
  const printsAll = !isMixed || !search.has('answered');
  const title = titleOfSet(set);
  return (
    <Desk
      title={say('worksheet', { title })}
      about={sentences(
        say(sheet && cells.length === 0 ? 'nothing-to-print' : 'own-about'),
        games.length > 0 && say('games-left-out', { numbers: games }),
        unknown.length > 0 && say('cannot-print', { numbers: unknown }),
      )}
      back={{ href: ownSetPath(set.id), label: say('back-to-set') }}
      isPending={cells.length === 0}
      options={
        isMixed && (
          <Switch
            isOn={printsAll}
            onChange={(isOn) =>
              setSearch(isOn ? {} : { answered: '' }, { replace: true })
            }
          >
            {say('with-unanswered')}
          </Switch>
        )
      }
    >
      {!sheet && <p role="status">{say('working-out')}</p>}
      {cells.length > 0 && (
        <Pages title={title} pages={pagesOf(printsAll ? cells : asked)} />
      )}
    </Desk>
  );
}

export default function OwnSheet({ params }: { params: { id?: string } }) {
  const set = useSet(params.id ?? '');
  return typeof set === 'string' ? (
    <NoSuchSet cause={set} />
  ) : (
    <Sheets set={set} />
  );
}
