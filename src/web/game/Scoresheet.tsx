import { positionAt } from 'adoube/rules';
import { useState } from 'react';
import say from '#words/scoresheet';
import type { Letters } from '../../play/letters.ts';
import {
  linesOf,
  type SheetLine,
  stateOfSheet,
} from '../../play/scoresheet.ts';
import type { TableState } from '../../play/table.ts';
import { sentences } from '../../words/sentences.ts';
import { ShortField } from '../kit/ShortField.tsx';
import { useLetters } from '../storage/use-letters.ts';
import { useIsYoung } from '../storage/use-settings.ts';
import styles from './Scoresheet.module.css';

function tellSlip({ slip, ply }: SheetLine, { capitalFor }: Letters) {
  return slip && say(slip, { ...ply, letter: capitalFor(ply.san.charAt(0)) });
}

function tellState(
  { game, record }: TableState,
  lines: SheetLine[],
  letters: Letters,
  isYoung: boolean,
): string {
  const state = stateOfSheet(record, game, lines);
  if (state.kind !== 'corrected') return say.about({ ...state, isYoung });
  const { line } = state;
  return sentences(
    tellSlip(line, letters),
    say('corrected', { san: letters.spell(line.ply.san) }),
  );
}

export default function Scoresheet(props: {
  state: TableState;
  /** A move is on the board, legal or not, that `state` does not show yet. */
  isUnpressed: boolean;
  onWrite(ply: number, text: string): void;
}) {
  const { game, record } = props.state;
  const letters = useLetters();
  const isYoung = useIsYoung();
  const { spell, read } = letters;
  const lines = linesOf(record, game);
  const { turn, fullmoves } = positionAt(game, lines.length);
  const made = game.plies.length + Number(props.isUnpressed);
  const isOwed = lines.length < made;
  // An answer lasts until the game moves on.
  const stage = `${game.plies.length} ${made}`;
  const [answer, setAnswer] = useState<{ stage: string; words: string }>();
  if (answer && answer.stage !== stage) setAnswer(undefined);

  function write(text: string): boolean {
    if (isOwed) props.onWrite(lines.length, read(text));
    const words = say(isOwed ? 'written-early' : 'too-early', { isYoung });
    if (lines.length === game.plies.length) setAnswer({ stage, words });
    return isOwed;
  }

  return (
    <section className={styles.sheet} aria-label={say('title')}>
      <h2>{say('title')}</h2>
      <ShortField
        label={say('field')}
        placeholder={
          isOwed ? say('owed', { turn, fullmoves }) : say('nothing-owed')
        }
        action={say('write')}
        onEnter={write}
      />
      <p role="status">
        {answer?.words ?? tellState(props.state, lines, letters, isYoung)}
      </p>
      <ol>
        {lines.map((line) => (
          <li
            key={`${line.number}${line.ply.piece.color}`}
            title={tellSlip(line, letters)}
          >
            {line.ply.piece.color === 'white' && <small>{line.number}. </small>}
            {line.slip ? (
              <>
                <del>{spell(line.text)}</del> <ins>{spell(line.ply.san)}</ins>
              </>
            ) : (
              spell(line.text)
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
