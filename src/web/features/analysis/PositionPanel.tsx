import { type Color, makeFen, type Position, startGame } from 'adoube/rules';
import { ChessKnight, Presentation, Swords } from 'lucide-react';
import say from '#words/analysis';
import sets from '#words/sets';
import type { Study } from '../../../study/edit.ts';
import { commentIn, notesAt } from '../../../study/notes.ts';
import { addressOf } from '../../host/root.ts';
import { ButtonRow, LinkButton } from '../../kit/Button.tsx';
import { CopyField } from '../../kit/CopyField.tsx';
import {
  editorPath,
  fenQuery,
  NEW_GAME_PATH,
  positionPath,
} from '../../routes.ts';
import { AddToSetButton } from '../../teach/AddToSet.tsx';
import { positionSlidePath } from '../../teach/slide-paths.ts';
import { DiagramButton } from './DiagramButton.tsx';

export const playPath = (fen: string) => `${NEW_GAME_PATH}&${fenQuery(fen)}`;

export function PositionPanel(props: {
  study: Study;
  position: Position;
  orientation: Color;
}) {
  const fen = makeFen(props.position);
  const { ending } = startGame({ position: props.position });
  return (
    <>
      <ButtonRow>
        {!ending && (
          <LinkButton href={playPath(fen)} icon={Swords}>
            {say('play-from-here')}
          </LinkButton>
        )}
        <DiagramButton
          board={props.position.board}
          shapes={commentIn(notesAt(props.study).comments).shapes}
          orientation={props.orientation}
        />
        <LinkButton href={editorPath(fen)} icon={ChessKnight}>
          {say('set-up')}
        </LinkButton>
        <AddToSetButton items={[{ fen, moves: [] }]} />
        <LinkButton href={positionSlidePath(fen)} icon={Presentation}>
          {sets('on-projector')}
        </LinkButton>
      </ButtonRow>
      <CopyField label={say('link')} text={addressOf(positionPath(fen))} />
      <CopyField label={say('fen')} text={fen} />
    </>
  );
}
