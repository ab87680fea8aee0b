import { Board, type PlacedPiece, startingPosition } from 'adoube/rules';
import { RotateCcw, SlidersHorizontal, Trash2 } from 'lucide-react';
import { useState } from 'react';
import common from '#words/common';
import say from '#words/editor';
import {
  arrangementOf,
  enPassantSquares,
  rooksAtHome,
} from '../../../study/arrangement.ts';
import { Button } from '../../kit/Button.tsx';
import { Switch } from '../../kit/Choices.tsx';
import { Menu } from '../../kit/Menu.tsx';
import { Fold } from '../../kit/Panel.tsx';
import { Chess960Field, numberedStart } from '../Chess960Field.tsx';
import styles from './Editor.module.css';
import type { Editor } from './use-editor.ts';

const COLORS = ['white', 'black'] as const;
const VARIANTS = ['standard', 'chess960'] as const;

function Castling({ editor, rook }: { editor: Editor; rook: PlacedPiece }) {
  const { castlingRooks } = editor.arrangement;
  const others = castlingRooks.filter((square) => square !== rook.square);
  return (
    <Switch
      isOn={castlingRooks.includes(rook.square)}
      onChange={(isOn) =>
        editor.change({
          castlingRooks: isOn ? [...others, rook.square] : others,
        })
      }
    >
      {say('may-castle', rook)}
    </Switch>
  );
}

function EnPassant({ editor: { arrangement, change } }: { editor: Editor }) {
  const squares = enPassantSquares(arrangement);
  if (squares.length === 0) return null;
  return (
    <Menu
      label={say('en-passant')}
      options={[
        ['-', say('no-en-passant')],
        ...squares.map(
          (it) => [it, say('en-passant-on', { square: it })] as const,
        ),
      ]}
      value={arrangement.enPassant ?? '-'}
      onChange={(it) => change({ enPassant: it === '-' ? undefined : it })}
    />
  );
}

export function EditorFields({ editor }: { editor: Editor }) {
  const { arrangement, change } = editor;
  const [number, setNumber] = useState('518');

  function shuffle(text: string): void {
    const start = numberedStart(text);
    setNumber(text);
    if (start) change(arrangementOf(start));
  }

  return (
    <>
      <Menu
        label={say('turn')}
        options={COLORS.map((color) => [color, common('side-name', { color })])}
        value={arrangement.turn}
        onChange={(turn) => change({ turn })}
      />
      <Fold title={say('special')} icon={SlidersHorizontal}>
        <Menu
          label={say('variant')}
          options={VARIANTS.map((it) => [it, say(it)])}
          value={arrangement.variant}
          onChange={(variant) => change({ variant })}
        />
        {arrangement.variant === 'chess960' && (
          <Chess960Field value={number} onChange={shuffle} />
        )}
        {rooksAtHome(arrangement).map((rook) => (
          <Castling key={rook.square} {...{ editor, rook }} />
        ))}
        <EnPassant editor={editor} />
      </Fold>
      <label className={styles.field}>
        {say('fen')}
        <input
          value={editor.text}
          maxLength={10_000}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => editor.type(target.value)}
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
        />
      </label>
    </>
  );
}

export function WholeBoardButtons({ editor: { change } }: { editor: Editor }) {
  const start = arrangementOf(startingPosition());
  const empty = { ...start, board: Board.of([]), castlingRooks: [] };
  return (
    <>
      <Button icon={RotateCcw} onClick={() => change(start)}>
        {say('starting-position')}
      </Button>
      <Button icon={Trash2} onClick={() => change(empty)}>
        {say('clear')}
      </Button>
    </>
  );
}
