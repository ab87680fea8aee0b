// Turns a remark into the card's words and the board's marks.
import { explain } from 'adoube/rules';
import say from '#words/remarks';
import { tellAlert } from '../../coach/tell/alert.ts';
import { tellSuggestion } from '../../coach/tell/tips.ts';
import { narrate } from '../../play/narration.ts';
import { nameplateOf } from '../../play/seats.ts';
import { briefly, sentences } from '../../words/sentences.ts';
import { onComment, onResigning, onSlip } from './coach-remarks.ts';
import type { Point, Pointer, Remark, ToldRemark, Turn } from './remark.ts';

const card = (headline: string, ...text: (string | undefined)[]) => ({
  words: { headline, text: sentences(...text), isRoutine: true },
});

const tellLast = ({ last, hidesCheck }: Turn) =>
  last && narrate(last, hidesCheck);

const tellPointer = (pointer: Pointer, turn: Turn): string =>
  typeof pointer === 'string'
    ? say(pointer, turn)
    : say('tip', { advice: tellSuggestion(pointer) });

function shortPointer(point: Point & { kind: 'to-move' }) {
  const { pointer } = point;
  return briefly(
    pointer &&
      (typeof pointer === 'string'
        ? say(pointer, point)
        : tellSuggestion(pointer)),
  );
}

export function tellPoint(point: Point): ToldRemark {
  switch (point.kind) {
    case 'ruled': {
      const { ruling, you } = point;
      const sightings = 'sightings' in ruling ? ruling.sightings : undefined;
      const short =
        ruling.kind === 'how-it-moves'
          ? say('how-it-moves', ruling)
          : undefined;
      const words = { ...explain(ruling, you), short };
      // No rule of chess says what a teacher decides.
      if (ruling.kind === 'adjudication') return { words };
      return { words, ruling, sketch: ruling, sightings };
    }
    case 'looking-back':
      return card(
        say('looking-back'),
        point.last ? narrate(point.last) : say('beginning'),
      );
    case 'waiting': {
      const { opponent } = point;
      const id = opponent.kind === 'member' ? 'waiting' : 'thinking';
      return card(
        say(id, nameplateOf(opponent)),
        tellLast(point) ?? say('moving-second', point),
      );
    }
    case 'to-move': {
      const pointer = point.pointer && tellPointer(point.pointer, point);
      const { words } = card(say.about(point), tellLast(point), pointer);
      return { words: { ...words, short: shortPointer(point) } };
    }
    case 'alerted':
      return tellAlert(point.alert, point.turn);
    case 'plays-on': {
      const words = say.about({ ...point, ...nameplateOf(point.opponent) });
      return { words, ruling: point.ruling };
    }
    case 'slip':
      return onSlip(point.slip, point.activity);
    case 'advised':
      return point.finding;
    case 'commented':
      return { words: onComment(point.comment.finding) };
    case 'worth-playing':
      return { words: onResigning() };
    default:
      return { words: say.about(point) };
  }
}

export function tellRemark({
  point,
  drawn,
  asides,
  ...manner
}: Remark): ToldRemark {
  return {
    ...tellPoint(point),
    ...manner,
    ...(drawn && { sketch: tellPoint(drawn).sketch }),
    ...(asides && { asides: asides.map((it) => tellPoint(it).words) }),
  };
}
