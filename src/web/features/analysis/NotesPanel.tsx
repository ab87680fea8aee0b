import type { ShapeColor } from 'adoube/rules';
import { Eraser, PenLine } from 'lucide-react';
import say from '#words/analysis';
import {
  MOVE_GLYPHS,
  POSITION_GLYPHS,
  signOf,
  tellGlyph,
} from '../../../study/glyphs.ts';
import {
  commentIn,
  notesAt,
  toggleGlyph,
  withShapes,
  withWords,
  withWordsBefore,
  wordsIn,
} from '../../../study/notes.ts';
import { keyOf, moveAt } from '../../../study/place.ts';
import { Button, ButtonRow } from '../../kit/Button.tsx';
import { Menu } from '../../kit/Menu.tsx';
import { Note } from '../../kit/Note.tsx';
import { useLetters } from '../../storage/use-letters.ts';
import styles from './Analysis.module.css';
import type { Analysis } from './use-analysis.ts';

const PENS = ['green', 'red', 'yellow', 'blue'] as const;
const LONGEST = 20_000;

interface Props {
  analysis: Analysis;
  pen: ShapeColor | undefined;
  onPen(pen: ShapeColor | undefined): void;
}

function CommentField(props: {
  label: string;
  comments: readonly string[];
  onType(words: string): void;
}) {
  return (
    <label className={styles.field}>
      {props.label}
      <textarea
        rows={2}
        maxLength={LONGEST}
        defaultValue={wordsIn(props.comments)}
        onChange={({ target }) => props.onType(target.value)}
      />
    </label>
  );
}

function Comments({ study, change }: Analysis) {
  const move = moveAt(study.tree, study.place);
  const { spell } = useLetters();
  const opensVariation =
    study.place.branches.length > 0 && study.place.ply === 1;
  return (
    <>
      {move && (opensVariation || move.commentsBefore.length > 0) && (
        <CommentField
          label={say('comment-before', { move: spell(move.san) })}
          comments={move.commentsBefore}
          onType={(words) => change(withWordsBefore(study, words), 'before')}
        />
      )}
      <CommentField
        label={
          move
            ? say('comment-on', { move: spell(move.san) })
            : say('comment-on-game')
        }
        comments={notesAt(study).comments}
        onType={(words) => change(withWords(study, words), 'comment')}
      />
    </>
  );
}

function Signs({ study, change }: Analysis) {
  return (
    <div className={styles.signs}>
      {MOVE_GLYPHS.map((code) => (
        <Button
          key={code}
          data-tight
          title={tellGlyph(code)}
          aria-label={`${signOf(code)} ${tellGlyph(code)}`}
          aria-pressed={notesAt(study).glyphs.includes(code)}
          onClick={() => change(toggleGlyph(study, code))}
        >
          {signOf(code)}
        </Button>
      ))}
    </div>
  );
}

function Standing({ study, change }: Analysis) {
  const { glyphs } = notesAt(study);
  const chosen = POSITION_GLYPHS.find((code) => glyphs.includes(code));
  const options = POSITION_GLYPHS.map(
    (code) => [String(code), `${tellGlyph(code)} (${signOf(code)})`] as const,
  );
  return (
    <Menu
      label={say('standing')}
      options={[['', say('no-sign')], ...options]}
      value={String(chosen ?? '')}
      onChange={(code) => change(toggleGlyph(study, Number(code || chosen)))}
    />
  );
}

export function NotesPanel({ analysis, pen, onPen }: Props) {
  const { study, change, edition } = analysis;
  const { shapes = [] } = commentIn(notesAt(study).comments);

  function take(color: ShapeColor): void {
    onPen(color === pen ? undefined : color);
    scrollTo(0, 0);
  }

  return (
    <>
      <Comments key={`${keyOf(study.place)} ${edition}`} {...analysis} />
      {study.place.ply > 0 && <Signs {...analysis} />}
      <Standing {...analysis} />
      <Note>{say('pens')}</Note>
      <ButtonRow>
        {PENS.map((color) => (
          <Button
            key={color}
            data-tight
            icon={PenLine}
            aria-pressed={color === pen}
            onClick={() => take(color)}
          >
            {say('pen', { color })}
          </Button>
        ))}
        <Button
          data-tight
          icon={Eraser}
          disabled={shapes.length === 0}
          onClick={() => change(withShapes(study, []))}
        >
          {say('rub-out')}
        </Button>
      </ButtonRow>
    </>
  );
}
