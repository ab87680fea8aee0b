import { Download, LayoutGrid, RotateCcw, Shuffle } from 'lucide-react';
import drillTitle from '#words/drills';
import say from '#words/practice';
import type { Drill } from '../../../course/drills/drills.ts';
import { ENDINGS, tellEnding } from '../../../exercise/endings/endings.ts';
import { THEMES, tellTheme } from '../../../exercise/puzzles/themes.ts';
import { dayOf } from '../../../learner/schedule/cards.ts';
import { gamesAtHand } from '../../../learner/small-games.ts';
import { revisionOn, type Summary } from '../../../learner/summary.ts';
import { practiceOn } from '../../../learner/today.ts';
import { MiniBoard } from '../../board/MiniBoard.tsx';
import { PracticeTile } from '../../board/PracticeTile.tsx';
import { SmallGameTile } from '../../board/SmallGameTile.tsx';
import { ButtonRow, LinkButton } from '../../kit/Button.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { StorageWarning } from '../../kit/StorageWarning.tsx';
import { Tile, TileGroup, Tiles } from '../../kit/Tiles.tsx';
import {
  drillPath,
  endingPath,
  IMPORT_PATH,
  MISTAKES_PATH,
  PUZZLES_PATH,
  SMALL_GAMES_PATH,
  themePath,
} from '../../routes.ts';
import { useProgress } from '../../storage/progress.ts';
import { useSummary } from '../../storage/summary.ts';
import { NextPractice } from './NextPractice.tsx';
import { DRILL_PICTURES, ENDING_PICTURES, THEME_PICTURES } from './pictures.ts';
import { TournamentTiles } from './TournamentTiles.tsx';

const DRILL_IDS = Object.keys(DRILL_PICTURES) as Drill['id'][];

const revisionIn = (summary: Summary | undefined) =>
  summary && !summary.isPending
    ? { ...revisionOn(summary, dayOf(Date.now())), total: summary.cards }
    : undefined;

function standingOf(revision: ReturnType<typeof revisionIn>): string {
  if (!revision) return '…';
  if (revision.due > 0) return say('due-today', { count: revision.due });
  if (revision.total === 0) return say('none-yet');
  return say(revision.done > 0 ? 'done-today' : 'none-today');
}

function GameTiles() {
  return (
    <TileGroup {...say('little-games')}>
      {gamesAtHand(useProgress(), 2).map((game) => (
        <SmallGameTile key={game.id} game={game} />
      ))}
      <Tile
        href={SMALL_GAMES_PATH}
        picture={<LayoutGrid />}
        title={say('all-games')}
      />
    </TileGroup>
  );
}

export function PracticeMenu() {
  const summary = useSummary();
  const revision = revisionIn(summary);
  function tally(word: 'solved' | 'done' | 'right', subject: string) {
    const count = summary?.won[subject] ?? 0;
    return count > 0 ? say(word, { count }) : undefined;
  }
  return (
    <Sheet title={say('title')} isWide>
      <NextPractice
        due={revision?.due ?? 0}
        hasSolved={!!summary?.won.puzzle}
      />
      <StorageWarning />
      <Tiles isSlim fillsRow>
        {summary && !revision?.due && (
          <PracticeTile practice={practiceOn(summary, dayOf(Date.now()))} />
        )}
        <Tile
          href={MISTAKES_PATH}
          picture={<RotateCcw />}
          title={say('mistakes')}
          note={standingOf(revision)}
          isDone={!revision?.due && !!revision?.done}
        />
      </Tiles>
      <TileGroup {...say('puzzles')}>
        <Tile
          href={PUZZLES_PATH}
          picture={<Shuffle />}
          title={say('mix')}
          note={tally('solved', 'puzzle')}
        />
        {THEMES.map(({ id }) => (
          <Tile
            key={id}
            href={themePath(id)}
            picture={<MiniBoard {...THEME_PICTURES[id]} />}
            title={tellTheme(id)}
            note={tally('solved', `theme:${id}`)}
          />
        ))}
      </TileGroup>
      <GameTiles />
      <TileGroup {...say('endings')}>
        {ENDINGS.map(({ id }) => (
          <Tile
            key={id}
            href={endingPath(id)}
            picture={<MiniBoard {...ENDING_PICTURES[id]} />}
            title={tellEnding(id).title}
            note={tally('done', `ending:${id}`)}
          />
        ))}
      </TileGroup>
      <TileGroup {...say('drills')}>
        {DRILL_IDS.map((id) => (
          <Tile
            key={id}
            href={drillPath(id)}
            picture={<MiniBoard {...DRILL_PICTURES[id]} />}
            title={drillTitle(id)}
            note={tally('right', `drill:${id}`)}
          />
        ))}
      </TileGroup>
      <TournamentTiles />
      <ButtonRow>
        <LinkButton href={IMPORT_PATH} look="plain" icon={Download}>
          {say('add-puzzles')}
        </LinkButton>
      </ButtonRow>
    </Sheet>
  );
}
