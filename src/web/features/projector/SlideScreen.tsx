// A big board, a few words, and controls that fade away.
import { useState } from 'react';
import say from '#words/projector';
import { fenOfFree } from '../../../study/free-board.ts';
import { hasAnswer, type Item, markFor } from '../../../teach/set.ts';
import type { Deck, Opened } from '../../../teach/slides/deck.ts';
import { ANSWER, type Place, START } from '../../../teach/slides/place.ts';
import { type Order, useClicker } from '../../kit/use-clicker.ts';
import { fillScreen } from '../../kit/use-screen.ts';
import { Caption } from './Caption.tsx';
import { Controls } from './Controls.tsx';
import { Badges, CountList, PollLine } from './Counts.tsx';
import { DemoBoard } from './DemoBoard.tsx';
import { PollButtons } from './PollButtons.tsx';
import styles from './Projector.module.css';
import { Side } from './Side.tsx';
import { type Tool, Tools } from './Tools.tsx';
import { asksExercise, useCounts } from './use-counts.ts';
import { freeBoardOf, useDesk } from './use-desk.ts';
import { useAnswerPictures, useTriedPictures } from './use-pictures.ts';
import { usePoll } from './use-poll.ts';
import { useSteps } from './use-steps.ts';

interface Props {
  deck: Deck;
  slide: Opened;
  number: number;
  count: number;
  turnTo(number: number): void;
}

export function SlideScreen({ deck, slide, number, count, turnTo }: Props) {
  const [tool, setTool] = useState<Tool | undefined>(
    deck.items.length === 0 ? { kind: 'tray' } : undefined,
  );
  const [isBlank, setBlank] = useState(false);
  const [isWordless, setWordless] = useState(false);
  const desk = useDesk(`${number} ${slide.name}`);
  const polling = usePoll(slide.name);
  const { place } = desk;
  const { tally } = polling;
  const counts = useCounts(slide, tally, place.part === 'counts');
  const parts = {
    asked: slide.asked,
    counts: tally ? [counts?.picture ?? slide.asked[0]] : [],
    tried: useTriedPictures(slide, deck.wrong),
    answer: useAnswerPictures(slide, place.part === 'answer'),
  };
  const pictures = parts[place.part];
  const picture = pictures[place.index] ?? pictures.at(-1) ?? slide.asked[0];
  const part = pictures.length > 0 ? place.part : 'asked';
  const free = desk.free ?? freeBoardOf(picture);
  const shownCounts = part === 'counts' ? counts : undefined;

  function goTo(to: Place): void {
    desk.goTo(to);
    if (to.part === 'answer' && tally && asksExercise(slide, tally))
      polling.reveal();
  }

  const lengths = {
    asked: parts.asked.length,
    counts: parts.counts.length,
    tried: parts.tried.length,
    answer: parts.answer.length,
  };
  const steps = useSteps({ number, count, place, lengths, goTo, turnTo });
  const toggleAnswer = hasAnswer(slide.item)
    ? () => goTo(part === 'answer' ? START : ANSWER)
    : undefined;

  const orders: Record<Order, (() => void) | undefined> = {
    next: steps.click,
    back: steps.back,
    undo: desk.undo,
    first: () => turnTo(1),
    last: () => turnTo(count),
    present: () => fillScreen(true),
    blank: () => setBlank(true),
    answer: toggleAnswer,
    escape() {
      setTool(undefined);
      steps.dismiss();
    },
  };
  useClicker((order) => (isBlank ? setBlank(false) : orders[order]?.()));

  /** The slide's own question, for as long as its board stands as it was. */
  function toAsk(): Item {
    const isAsked = hasAnswer(slide.item)
      ? part !== 'answer'
      : picture.scene.board === slide.asked[0].scene.board;
    if (isAsked && !desk.free) return slide.item;
    const marks = desk.shapes.map(markFor);
    return { id: 'board', fen: fenOfFree(free), marks, moves: [] };
  }

  const hasWords = slide.asked.some((it) => it.headline || it.text);
  const isBare = isWordless || (count === 1 && !hasWords);
  return (
    <div
      className={styles.projector}
      data-bare={(isBare && !tally) || undefined}
    >
      <div className={styles.screen} inert={isBlank}>
        <DemoBoard {...{ picture, desk, free, tool }}>
          {(orientation) =>
            shownCounts &&
            !desk.free && <Badges {...{ ...shownCounts, orientation }} />
          }
        </DemoBoard>
        <Side
          free={free}
          hasTurn={
            !!(picture.turn ?? desk.free) && free.board.pieces().length > 0
          }
          halt={steps.halt}
          news={tally && <PollLine {...{ polling, tally, counts }} />}
          controls={
            <Controls
              {...{ deck, steps, number, count, toggleAnswer }}
              showsAnswer={part === 'answer'}
              showWrong={
                part === 'asked' && lengths.tried > 0
                  ? () => goTo({ part: 'tried', index: 0 })
                  : undefined
              }
              tools={
                <Tools
                  {...{ desk, free, tool, setTool, isWordless }}
                  setWordless={hasWords ? setWordless : undefined}
                />
              }
            >
              <PollButtons
                {...{ polling, toAsk }}
                classId={deck.classId}
                showsCounts={part === 'counts'}
                showCounts={(is) =>
                  goTo(is ? { part: 'counts', index: 0 } : START)
                }
              />
            </Controls>
          }
        >
          <Caption picture={picture} isHidden={isWordless && part === 'asked'}>
            {shownCounts && <CountList rows={shownCounts.rows} />}
          </Caption>
        </Side>
      </div>
      {isBlank && (
        <button
          type="button"
          className={styles.blank}
          aria-label={say('unblank')}
          onClick={() => setBlank(false)}
        />
      )}
    </div>
  );
}
