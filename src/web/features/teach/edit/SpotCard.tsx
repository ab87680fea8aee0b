// What the position on the board is to the exercise, and what can be done with it.
import { explain } from 'adoube/rules';
import { Check, Eraser, Star, Undo2, X } from 'lucide-react';
import checks from '#words/answer-checks';
import say from '#words/authoring';
import common from '#words/common';
import type { Words } from '../../../../coach/finding.ts';
import {
  type Choice,
  choicesAt,
  isPupilsTurn,
  isRight,
  movesAgain,
  type Spot,
} from '../../../../teach/answer.ts';
import { tellWarning } from '../../../../teach/checks/tell-warning.ts';
import { comment, countAs, makeFirst, rubOut } from '../../../../teach/edit.ts';
import { SET_LIMITS } from '../../../../teach/set.ts';
import { sentences } from '../../../../words/sentences.ts';
import { Button } from '../../../kit/Button.tsx';
import { Card } from '../../../kit/Card.tsx';
import { Toolbar } from '../../../kit/Toolbar.tsx';
import { useLetters } from '../../../storage/use-letters.ts';
import { TextField } from '../../../teach/TextField.tsx';
import type { Author } from './use-author.ts';

export const isSpare = ({ standing, isFirst }: Choice): boolean =>
  !isFirst && standing !== 'right' && standing !== 'wrong';

function tellSpot(spot: Spot, spell: (san: string) => string): Words {
  const { turn: color, position, moves } = spot.situation;
  const [first] = choicesAt(spot);
  const next = first && spell(first.san);
  const isOver = moves().length === 0;
  if (spot.standing === 'start') {
    if (spot.isShown) return say('only-shown');
    if (next) return say('at-start', { next });
    return say(isOver ? 'no-move' : 'play-answer', { color });
  }
  const move = spell(spot.san);
  if (isSpare(spot)) return say('spare', { move });
  const isAgain = movesAgain(spot);
  const words = say(spot.standing, { move, next, color, isAgain });
  if (!position && !next && isRight(spot) && !isOver) {
    const tip = isAgain
      ? say('other-orders')
      : say('or-alone', { color: spot.before.turn });
    return { ...words, text: sentences(words.text, tip) };
  }
  const isMate = !!position?.isCheckmate();
  return isOver && spot.standing !== 'wrong'
    ? { ...words, text: say('last-move', { isMate, color }) }
    : words;
}

function MoveButtons({ author, spot }: { author: Author; spot: Choice }) {
  const { path, standing, isFirst } = spot;
  const isRival = standing === 'right' || standing === 'wrong';
  const isWrong = standing === 'wrong';
  return (
    <Toolbar>
      {isRival && (
        <Button
          icon={isWrong ? Check : X}
          onClick={() => author.change(countAs(path, isWrong))}
        >
          {say(isWrong ? 'count-right' : 'count-wrong')}
        </Button>
      )}
      {!isFirst && (
        <Button icon={Star} onClick={() => author.change(makeFirst(path))}>
          {say(isRival ? 'make-answer' : 'use-spare')}
        </Button>
      )}
      <Button icon={Undo2} onClick={author.remove}>
        {common('take-it-back')}
      </Button>
    </Toolbar>
  );
}

function Speech(author: Author) {
  const { spot, intent, notice, change, look } = author;
  const { path, note, situation } = spot;
  const { spell } = useLetters();
  const stop = () => look({ path });
  if (notice?.kind === 'drawing')
    return (
      <Card words={say('drawing', { isStart: path.length === 0 })} isSilent>
        <Button icon={Check} onClick={stop}>
          {say('stop-drawing')}
        </Button>
        <Button
          icon={Eraser}
          disabled={!note.marks}
          onClick={() => change(rubOut(path))}
        >
          {say('rub-out')}
        </Button>
      </Card>
    );
  if (notice?.kind === 'refused') {
    const { refusal } = notice;
    const isPupils =
      'piece' in refusal && refusal.piece.color !== situation.turn;
    const isEarly = isPupils && isRight(spot) && !isPupilsTurn(spot);
    const asides = isEarly ? [say('another-for-pupil')] : [];
    return (
      <Card words={explain(refusal)} asides={asides} tone="refusal" isSilent />
    );
  }
  if (notice?.kind === 'shown') {
    const { words, names } = tellWarning(notice.warning, spell);
    const text = sentences(words.text, checks('blue-arrow', names));
    return <Card words={{ ...words, text }} tone="caution" isSilent />;
  }
  if (notice) return <Card words={say.about(notice)} tone="caution" isSilent />;
  return (
    <Card
      words={intent ? say(`play-${intent}`) : tellSpot(spot, spell)}
      isSilent
    >
      {intent && <Button onClick={stop}>{common('cancel')}</Button>}
    </Card>
  );
}

export function SpotCard(author: Author) {
  const { spot, intent, notice, change } = author;
  const { spell } = useLetters();
  const { path, standing } = spot;
  const isBusy =
    intent || notice?.kind === 'shown' || notice?.kind === 'drawing';
  return (
    <>
      <Speech {...author} />
      {standing !== 'start' && !isBusy && (
        <>
          <TextField
            label={say('comment', { standing, move: spell(spot.san) })}
            most={SET_LIMITS.commentLetters}
            isLong
            value={spot.note.comment ?? ''}
            onChange={(text) => change(comment(path, text), path.join(' '))}
          />
          <MoveButtons {...{ author, spot }} />
        </>
      )}
    </>
  );
}
