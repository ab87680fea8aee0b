import { useCallback } from 'react';
import { useSearchParams } from 'wouter';
import say from '#words/review';
import { stepsOf } from '../../../coach/review.ts';
import { viewpointOf } from '../../../play/seats.ts';
import { ratingAfter } from '../../../rating/rating.ts';
import { sideOf } from '../../../study/archive/own-games.ts';
import { CannotOpen } from '../../kit/CannotOpen.tsx';
import { Message } from '../../kit/Message.tsx';
import { useFound } from '../../kit/use-stored.ts';
import { loadGame } from '../../storage/games.ts';
import { profile } from '../../storage/profile.ts';
import { loadResults } from '../../storage/results.ts';
import { loadReview } from '../../storage/reviews.ts';
import { loadTree } from '../../storage/trees.ts';
import { ReviewScreen } from './ReviewScreen.tsx';
import type { Subject } from './subject.ts';

/** Below this rating, one moment from one's own game is enough to take in. */
const NEWCOMER_BELOW = 500;

async function loadSubject(id: string, ply: string) {
  const [opened, played, stored, results] = await Promise.all([
    loadTree(id),
    loadGame(id),
    loadReview(id),
    loadResults(),
  ]);
  if (typeof opened === 'string') return opened;
  const record = typeof played === 'string' ? undefined : played.record;
  const color = record && viewpointOf(record);
  // A played game is reviewed as it was played, whatever has been noted on it.
  const tree = (record && opened.original) || opened.tree;
  const isNewcomer =
    !!color && ratingAfter(results, Date.now()).rating < NEWCOMER_BELOW;
  const { playsAs } = profile.get().settings;
  const heading =
    opened.saved?.origin === 'imported' ? opened.saved.heading : undefined;
  const { white = '', black = '' } = heading ?? {};
  return {
    id,
    steps: stepsOf(tree),
    color: color ?? stored?.color ?? (heading && sideOf(playsAs, heading)),
    players: color ? undefined : { white, black },
    most: isNewcomer ? 1 : 3,
    ply: /^\d+$/.test(ply) ? Number(ply) : undefined,
    stored,
  } satisfies Subject;
}

export default function ReviewPage() {
  const [query] = useSearchParams();
  const [id, ply] = [query.get('game') ?? '', query.get('ply') ?? ''];
  const subject = useFound(useCallback(() => loadSubject(id, ply), [id, ply]));
  if (typeof subject === 'string') return <CannotOpen cause={subject} />;
  if (subject?.steps.length === 0) {
    const { title, text } = say('no-moves');
    return <Message title={title}>{text}</Message>;
  }
  return subject && <ReviewScreen key={id} subject={subject} />;
}
