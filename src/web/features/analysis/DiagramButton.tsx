import stylesheet from '@lichess-org/chessground/assets/chessground.cburnett.css?raw';
import type { Board, Color, Shape } from 'adoube/rules';
import { ImageDown } from 'lucide-react';
import say from '#words/analysis';
import { picturesIn } from '../../../diagram/pictures.ts';
import { drawDiagram } from '../../../diagram/svg.ts';
import { download } from '../../host/download.ts';
import { Button } from '../../kit/Button.tsx';

export function DiagramButton(props: {
  board: Board;
  orientation: Color;
  shapes?: readonly Shape[] | undefined;
}) {
  function save(): void {
    const { board, ...style } = props;
    const svg = drawDiagram(board, {
      ...style,
      pictureOf: picturesIn(stylesheet),
    });
    download('diagram.svg', new Blob([svg], { type: 'image/svg+xml' }));
  }
  return (
    <Button icon={ImageDown} onClick={save}>
      {say('download-diagram')}
    </Button>
  );
}
