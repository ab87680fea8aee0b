// What the card says in a club, beyond what it says in any game.

import { type Color, opposite } from 'adoube/rules';
import { Trophy, Undo2, X } from 'lucide-react';
import say from '#words/club-game';
import {
  isOver,
  type Match,
  mayCallOff,
} from '../../../../club/match/match.ts';
import {
  describeLeaving,
  GONE_MINUTES,
} from '../../../../club/match/wording.ts';
import type {
  RemoteState,
  RemoteTable,
} from '../../../../club/remote/table.ts';
import type { Words } from '../../../../coach/finding.ts';
import { labelled } from '../../../../coach/short-words.ts';
import type { ToldRemark } from '../../../game/remark.ts';
import type { Play } from '../../../game/use-play.ts';
import { Button } from '../../../kit/Button.tsx';
import { AfterButtons } from './AfterButtons.tsx';
import type { Absence } from './use-absence.ts';
import type { BreakWords } from './use-break.ts';

export function onLeaving(
  match: Match,
  remark: ToldRemark,
  you?: Color,
): ToldRemark {
  const text = describeLeaving(match, you) ?? remark.words.text;
  return { ...remark, words: { ...remark.words, text } };
}

function absenceNews(match: Match, absence: Absence, name: string): Words[] {
  if (!absence) return [];
  if (mayCallOff(match)) return [say('absent-at-start', { name })];
  return [
    absence === 'gone'
      ? say('gone', { name })
      : say('absent', { name, minutes: GONE_MINUTES }),
  ];
}

function onTakeback(table: RemoteTable, name: string): ToldRemark {
  return {
    words: say('takeback-asked', { name }),
    asks: 'takeback',
    buttons: (
      <>
        <Button
          icon={Undo2}
          onClick={() => table.order({ type: 'allow-takeback' })}
        >
          {say('allow-takeback')}
        </Button>
        <Button
          icon={X}
          onClick={() => table.order({ type: 'refuse-takeback' })}
        >
          {say('refuse-takeback')}
        </Button>
      </>
    ),
  };
}

function takebackNews(match: Match, you: Color, name: string): Words[] {
  if (match.asksTakeback === you) return [say('takeback-awaited', { name })];
  const isRefused = match.refusedTakeback === opposite(you);
  return isRefused ? [say('takeback-refused', { name })] : [];
}

interface Scene {
  readonly table: RemoteTable;
  readonly state: RemoteState;
  readonly play: Play;
  readonly absence: Absence;
  readonly pause: BreakWords;
}

export function clubRemark(scene: Scene, usual: ToldRemark): ToldRemark {
  const { table, state, play, absence, pause } = scene;
  const { match, committed, denial, isUnsent } = state;
  const you = table.color;
  const { name } = match.players[opposite(you)];
  const denied = denial ? [labelled(say('denied'), denial)] : [];
  if (usual.asks === 'return' || usual.asks === 'proof') return usual;
  const { during, after }: BreakWords = isOver(committed) ? {} : pause;
  const pauses = [during ?? after ?? []].flat();
  if (isUnsent)
    return { words: say('unsent'), tone: 'caution', asides: pauses };
  if (during && !usual.asks && !play.activity)
    return { words: during, tone: 'caution' };
  if (usual.asks === 'rematch') {
    const ended = onLeaving(match, usual, you);
    const buttons = isOver(committed) && (
      <AfterButtons {...{ table, state, play }} />
    );
    // Elsewhere the rematch's button says it.
    const asides = match.tournamentId ? denied : [];
    return { ...ended, asides: [...(ended.asides ?? []), ...asides], buttons };
  }
  if (match.asksTakeback === opposite(you) && !play.activity)
    return onTakeback(table, name);
  const asides = [
    ...pauses,
    ...(usual.asides ?? []),
    ...takebackNews(match, you, name),
    ...absenceNews(match, absence, name),
    ...denied,
  ];
  if (absence !== 'gone' || usual.asks || mayCallOff(match))
    return { ...usual, asides };
  const buttons = (
    <Button
      look="primary"
      icon={Trophy}
      onClick={() => table.order({ type: 'claim-win' })}
    >
      {say('claim-win')}
    </Button>
  );
  return { ...usual, asides, buttons };
}
