// One kind of mistake, tried again in the learner's latest games. It is extra
// to the day's practice, so it is not scheduled and counts towards nothing.

import { ArrowLeft } from 'lucide-react';
import { useCallback } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import say from '#words/commonest';
import sayTopic from '#words/topics';
import { isTopic, type Topic } from '../../../../course/topics.ts';
import { findingsIn } from '../../../../learner/habits/findings.ts';
import {
  cardOf,
  cardsOf,
  MOST_A_DAY,
} from '../../../../learner/schedule/cards.ts';
import type { Mistake } from '../../../../learner/schedule/mistake.ts';
import { mistakesAt } from '../../../../learner/schedule/turning-points.ts';
import { LinkButton } from '../../../kit/Button.tsx';
import { NotFound } from '../../../kit/Message.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { useLoaded } from '../../../kit/use-loaded.ts';
import { COMMONEST_PATH, kindPath } from '../../../routes.ts';
import { latestEntries, openOwn } from '../../../storage/own-games.ts';
import { attempts, loadAttempts } from '../../../storage/practice.ts';
import { Rest } from '../Rest.tsx';
import { Droppable } from './Droppable.tsx';
import { OldMistake } from './OldMistake.tsx';

/** From the newest game first, less any that were dropped from practice. */
async function loadPositions(topic: Topic): Promise<Mistake[]> {
  const found: Mistake[] = [];
  for (const entry of (await latestEntries()).reverse()) {
    const game = await openOwn(entry);
    if (!game?.reviews) continue;
    const { id, steps, reviews, color } = game;
    const plies = findingsIn(steps, reviews, color)
      .slips.filter((it) => it.topic === topic)
      .map(({ ply }) => ply);
    found.push(...mistakesAt(id, { steps, reviews }, plies, 0));
  }
  await loadAttempts();
  return cardsOf(found, attempts.get())
    .flatMap((card) => ('mistake' in card ? card.mistake : []))
    .slice(0, MOST_A_DAY);
}

function End({ topic, count }: { topic: Topic; count: number }) {
  return (
    <Sheet title={sayTopic(topic)}>
      <Rest
        words={count > 0 ? say('all-tried', { count }) : say('none-to-try')}
        isEarned={count > 0}
      >
        <LinkButton href={COMMONEST_PATH} look="primary" icon={ArrowLeft}>
          {say('title')}
        </LinkButton>
      </Rest>
    </Sheet>
  );
}

/** The place is in the address, so that a reload keeps it. */
function Positions({ topic }: { topic: Topic }) {
  const [, navigate] = useLocation();
  const at = useSearchParams()[0].get('at');
  const all = useLoaded(useCallback(() => loadPositions(topic), [topic]));
  if (!all) return null;
  const done =
    at === 'end'
      ? all.length
      : Math.max(
          0,
          all.findIndex(({ id }) => id === at),
        );
  const [mistake, count] = [all[done], all.length];
  if (!mistake) return <End {...{ topic, count }} />;
  const following = encodeURIComponent(all[done + 1]?.id ?? 'end');
  const next = `${kindPath(topic)}?at=${following}`;
  const onNext = () => navigate(next, { replace: true });
  return (
    <Droppable key={mistake.id} card={cardOf(mistake)} onNext={onNext}>
      {(drop) => (
        <OldMistake
          mistake={mistake}
          title={say('position-of', { number: done + 1, count })}
          occasion={0}
          onResult={() => undefined}
          onNext={onNext}
        >
          {drop}
        </OldMistake>
      )}
    </Droppable>
  );
}

export default function KindPage({ topic }: { topic: string }) {
  return isTopic(topic) ? <Positions topic={topic} /> : <NotFound />;
}
