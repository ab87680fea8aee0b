// The games that a position can be taken from: a pupil's, the learner's own, or the set's.
import { ChevronLeft, ChevronRight } from 'lucide-react';
import names from '#words/game-names';
import say from '#words/set-sources';
import { nameplateOf } from '../../../../play/seats.ts';
import { dateAndTime, shownDate } from '../../../../study/archive/dates.ts';
import { type Item, isOwn, type OwnItem } from '../../../../teach/set.ts';
import { askedAt } from '../../../../teach/start.ts';
import { titleOfItem } from '../../../../teach/tell.ts';
import { Trouble } from '../../../club/Request.tsx';
import { useAnswer } from '../../../club/use-answer.ts';
import { SeatPicture } from '../../../game/SeatPicture.tsx';
import {
  detailsOf,
  resultOf,
  tellResult,
  titleOf,
} from '../../../game/wording.ts';
import { ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { Menu } from '../../../kit/Menu.tsx';
import { Tile, Tiles } from '../../../kit/Tiles.tsx';
import { useLoaded } from '../../../kit/use-loaded.ts';
import { loadShelf } from '../../../storage/listings.ts';
import { usePlace } from './use-place.ts';

const PAGE = 24;

const movesIn = (plies: number) =>
  names('moves', { count: Math.ceil(plies / 2) });

function Turning({ hasOlder }: { hasOlder: boolean }) {
  const { page, pathTo } = usePlace();
  return (
    <ButtonRow>
      {page > 0 && (
        <LinkButton href={pathTo({ page: page - 1 })} icon={ChevronLeft}>
          {say('newer')}
        </LinkButton>
      )}
      {hasOlder && (
        <LinkButton href={pathTo({ page: page + 1 })} icon={ChevronRight}>
          {say('older')}
        </LinkButton>
      )}
    </ButtonRow>
  );
}

export function OwnGames() {
  const { page, pathTo } = usePlace();
  const shelf = useLoaded(loadShelf);
  if (!shelf) return <p>{say('loading')}</p>;
  const all = shelf.entries
    .filter(({ heading }) => heading.plies > 0)
    .sort((a, b) => b.addedAt - a.addedAt);
  if (all.length === 0) return <p>{say('no-own-games')}</p>;
  return (
    <>
      <Tiles isSlim>
        {all.slice(page * PAGE, (page + 1) * PAGE).map((entry) => (
          <Tile
            key={entry.id}
            href={pathTo({ game: entry.id })}
            title={titleOf(entry.heading)}
            note={[resultOf(entry), detailsOf(entry, false)].join(' · ')}
            picture={
              entry.played && <SeatPicture seat={entry.played.against} />
            }
          />
        ))}
      </Tiles>
      <Turning hasOlder={all.length > (page + 1) * PAGE} />
    </>
  );
}

export const gamesAmong = (items: readonly Item[]): OwnItem[] =>
  items
    .filter(isOwn)
    .filter((it) => it.isShown && it.moves.length > 0 && askedAt(it)?.position);

export function SetGames({ games }: { games: readonly OwnItem[] }) {
  const { pathTo } = usePlace();
  return (
    <Tiles isSlim>
      {games.map((game) => (
        <Tile
          key={game.id}
          href={pathTo({ game: game.id })}
          title={titleOfItem(game)}
          note={movesIn(game.moves.length)}
        />
      ))}
    </Tiles>
  );
}

export function PupilChoice({ classId }: { classId: string }) {
  const { pupil = '', go } = usePlace();
  const { answer, error } = useAnswer('classroom', {
    classId,
    latestRounds: 1,
  });
  if (!answer) return <Trouble>{error?.message}</Trouble>;
  if (answer.pupils.length === 0) return <p>{say('no-pupils')}</p>;
  return (
    <Menu
      label={say('pupil')}
      options={[
        ['', say('choose-pupil')],
        ...answer.pupils.map(({ id, name }) => [id, name] as const),
      ]}
      value={pupil}
      onChange={(pupil) => go({ from: classId, pupil })}
    />
  );
}

export function PupilGames({ pupilId }: { pupilId: string }) {
  const { page, pathTo } = usePlace();
  const { answer, error } = useAnswer('pupilGames', { pupilId, page });
  if (!answer)
    return error ? <Trouble>{error.message}</Trouble> : <p>{say('loading')}</p>;
  return (
    <>
      {answer.games.length === 0 && <p>{say('no-games')}</p>}
      <Tiles isSlim>
        {answer.games.map(({ id, at, color, against, result, plies }) => (
          <Tile
            key={id}
            href={pathTo({ game: id })}
            title={say('against', {
              color,
              kind: against.kind,
              name: nameplateOf(against).name,
            })}
            note={[
              tellResult(result),
              shownDate(dateAndTime(at).Date),
              movesIn(plies),
            ].join(' · ')}
            picture={<SeatPicture seat={against} />}
          />
        ))}
      </Tiles>
      <Turning hasOlder={answer.hasOlder} />
    </>
  );
}
