// What else there is to do: some practice, and someone to play.
import { Check } from 'lucide-react';
import say from '#words/home';
import { FIRST_GAME, isDone } from '../../../learner/progress.ts';
import type { Rival } from '../../../learner/rival.ts';
import type { Suggested } from '../../../learner/suggestion.ts';
import type { Practice } from '../../../learner/today.ts';
import { MiniBoard } from '../../board/MiniBoard.tsx';
import { OpenGameTile } from '../../game/OpenGameTile.tsx';
import { Face } from '../../kit/art/Face.tsx';
import { Meter } from '../../kit/Meter.tsx';
import { Tile, Tiles } from '../../kit/Tiles.tsx';
import { gameAgainst, TODAY_PATH } from '../../routes.ts';
import { useIsYoung } from '../../storage/use-settings.ts';
import styles from './Home.module.css';
import type { Offer } from './offer.ts';
import type { Outlook } from './outlook.ts';

export function tellRival(rival: Rival): string {
  const { name } = rival.rung;
  if (rival.kind === 'unmet') return say('unmet', { name });
  const { kind, last, times } = rival;
  const facts = { name, times, met: last.rung.name };
  return kind === 'again' ? say(last.outcome, facts) : say(kind, facts);
}

/** A knight's fork. */
export const PracticePicture = () => (
  <MiniBoard
    fen="8/8/8/8/k1r5/8/1N6/8"
    span={4}
    arrows={[
      { from: 'b2', to: 'a4' },
      { from: 'b2', to: 'c4' },
    ]}
  />
);

function PracticeTile({ practice }: { practice: Practice }) {
  const { done, of, mistakes } = practice;
  const isYoung = useIsYoung();
  const left = say(mistakes > 0 ? 'mistakes-left' : 'puzzles-left', practice);
  const note = done === of ? say('practice-done') : left;
  return (
    <Tile
      href={TODAY_PATH}
      title={say('practice-title')}
      note={isYoung ? undefined : note}
      picture={
        <span className={styles.ticked}>
          <PracticePicture />
          {done === of && <Check role="img" aria-label={say('done')} />}
        </span>
      }
      isDone={done === of}
    >
      <Meter {...{ done, of }} />
    </Tile>
  );
}

function RivalTile({ rival }: { rival: Rival }) {
  const isYoung = useIsYoung();
  return (
    <Tile
      href={gameAgainst(rival.rung.id)}
      title={say('play', rival.rung)}
      note={isYoung ? undefined : tellRival(rival)}
      picture={<Face opponent={rival.rung.id} />}
    />
  );
}

function LessonTile({
  offer: { href, title, kicker, picture },
}: {
  offer: Offer;
}) {
  const note = useIsYoung() ? undefined : kicker;
  return <Tile {...{ href, title, note, picture }} />;
}

/** A puzzle takes every rule for granted. */
const knowsTheRules = ({ knowsMoves, progress, summary, latest }: Outlook) =>
  knowsMoves ||
  isDone(progress, FIRST_GAME) ||
  summary.at + summary.cards + latest.length > 0;

/** None repeats what the page proposes: the course takes that one's place. */
export function HomeTiles(props: { outlook: Outlook; suggested: Suggested }) {
  const { outlook, suggested } = props;
  const { course, practice, open, rival } = outlook;
  const isReady = knowsTheRules(outlook);
  const game = !isReady && course?.game();
  const hasGap = suggested === 'practice' || suggested === 'new-game';
  const lesson = hasGap && course?.offer;
  const waiting = suggested !== 'open-game' && open;
  return (
    <>
      <Tiles fillsRow>
        {lesson && <LessonTile offer={lesson} />}
        {game && <Tile {...game} />}
        {isReady && suggested !== 'practice' && (
          <PracticeTile practice={practice} />
        )}
        {waiting && <OpenGameTile game={waiting} />}
        {!waiting && suggested !== 'new-game' && <RivalTile rival={rival} />}
      </Tiles>
      {!!course?.toLookAt.length && (
        <Tiles isSlim fillsRow>
          {course.toLookAt.map((it) => (
            <Tile key={it.href} {...it} />
          ))}
        </Tiles>
      )}
    </>
  );
}
