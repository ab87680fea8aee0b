import { Grid2x2, Play, Plus } from 'lucide-react';
import { useRef } from 'react';
import say from '#words/authoring';
import teach from '#words/teach';
import type { Spot } from '../../../../teach/answer.ts';
import { comment, moveAlone, showOnly } from '../../../../teach/edit.ts';
import { hasAnswer, type OwnItem, SET_LIMITS } from '../../../../teach/set.ts';
import { MoveField } from '../../../board/MoveField.tsx';
import { BoardLayout } from '../../../kit/BoardLayout.tsx';
import { LinkButton } from '../../../kit/Button.tsx';
import { Switch } from '../../../kit/Choices.tsx';
import { Note } from '../../../kit/Note.tsx';
import { Toolbar } from '../../../kit/Toolbar.tsx';
import { itemPath, ownSetPath } from '../../../routes.ts';
import type { StoredSet } from '../../../storage/sets.ts';
import { TextField } from '../../../teach/TextField.tsx';
import { TroubleNote } from '../../../teach/TroubleNote.tsx';
import { NEW, positionStepPath, tryOnePath } from '../paths.ts';
import { alarmsIn, useChecks } from '../use-checks.ts';
import { AnswerBoard, BoardBar } from './AnswerBoard.tsx';
import styles from './Edit.module.css';
import { EditorHead } from './EditorHead.tsx';
import { Outline } from './Outline.tsx';
import { SpotCard } from './SpotCard.tsx';
import { type Author, useAuthor } from './use-author.ts';
import { Warnings } from './Warnings.tsx';

interface Props {
  set: StoredSet;
  item: OwnItem;
  start: Spot;
}

function AloneSwitch({ item, start, prune }: Author) {
  const { position, board, turn } = start.situation;
  const hasRivals = board.pieces().some(({ color }) => color !== turn);
  if (position || item.played || !hasRivals) return null;
  return (
    <Switch isOn={!!item.isAlone} onChange={(isOn) => prune(moveAlone(isOn))}>
      {say('is-alone', { color: turn })}
    </Switch>
  );
}

function Rest({ set, author }: { set: StoredSet; author: Author }) {
  const { item, change, trouble } = author;
  return (
    <>
      <MoveField example="Nf3" onMove={author.type} />
      <Toolbar>
        {hasAnswer(item) && (
          <LinkButton href={tryOnePath(set.id, item.id)} icon={Play}>
            {teach('try-it')}
          </LinkButton>
        )}
        <LinkButton href={positionStepPath(set.id, item.id)} icon={Grid2x2}>
          {say('change-position')}
        </LinkButton>
        <LinkButton href={itemPath(set.id, NEW)} icon={Plus}>
          {say('another-exercise')}
        </LinkButton>
      </Toolbar>
      <TextField
        label={say('name')}
        most={SET_LIMITS.titleLetters}
        value={item.title ?? ''}
        onChange={(title) => change((it) => ({ ...it, title }), 'title')}
      />
      {(item.moves.length > 0 || item.isShown) && (
        <Switch
          isOn={!item.isShown}
          onChange={(isOn) => change(showOnly(!isOn))}
        >
          {say('is-asked')}
        </Switch>
      )}
      {!trouble && <Note>{say('saves-itself')}</Note>}
    </>
  );
}

export function AnswerStep({ set, item, start }: Props) {
  const author = useAuthor(set.id, item, start);
  const { spot, change } = author;
  const [check] = useChecks([item]);
  const warnings = useRef<HTMLElement>(null);

  /** From far down the page, the board and its card come back into view. */
  const look: Author['look'] = (view) => {
    author.look(view);
    scrollTo(0, 0);
  };

  return (
    <BoardLayout
      head={<EditorHead {...{ set, item }} href={ownSetPath(set.id)} />}
      board={<AnswerBoard {...author} />}
      below={
        <BoardBar
          author={author}
          alarms={alarmsIn(check)}
          onAlarm={() => warnings.current?.focus()}
        />
      }
      room={18}
    >
      <div className={styles.side}>
        <TroubleNote trouble={author.trouble} />
        <TextField
          label={say('question')}
          example={say('question-like')}
          most={SET_LIMITS.commentLetters}
          isLong
          value={item.comment ?? ''}
          onChange={(text) => change(comment([], text), 'question')}
        />
        <AloneSwitch {...author} />
        <SpotCard {...author} />
        {check && <Warnings ref={warnings} {...{ check, change, look }} />}
        {item.moves.length > 0 && (
          <section className={styles.moves} aria-label={say('moves')}>
            <Outline from={start} at={spot} look={look} />
          </section>
        )}
        <Rest {...{ set, author }} />
      </div>
    </BoardLayout>
  );
}
