import type { Move } from 'adoube/rules';
import type { Scene } from '../../exercise/task.ts';
import { Chessboard } from '../board/Chessboard.tsx';
import { drawingOf } from '../board/drawing.ts';
import { Zone } from '../board/Zone.tsx';
import type { Tone } from '../kit/tone.ts';

/** What a board needs, to draw a scene. */
export function boardOf(scene: Scene, tone?: Tone, moves?: () => Move[]) {
  const { sketch, zone, exhibit: _, ...plain } = scene;
  return {
    ...plain,
    drawing: sketch && drawingOf(sketch, scene.board, tone, moves),
    children: zone && <Zone squares={zone} orientation={scene.orientation} />,
  };
}

export const StillBoard = (props: {
  scene: Scene;
  tone?: Tone | undefined;
}) => <Chessboard {...boardOf(props.scene, props.tone)} />;
