// What the card says in a club, beyond what it says in any game.
import { type Color, opposite } from 'adoube/rules';
import { GONE_MS } from '../../../club/limits.ts';
import { isOver, type Match, noteIn } from '../../../club/match.ts';
import type { RemoteState, RemoteTable } from '../../../club/remote/table.ts';
import type { Words } from '../../../coach/finding.ts';
import { type Remark, say } from '../../play/remark.ts';
import type { Play } from '../../play/use-play.ts';
import { Button } from '../../ui/Button.tsx';
import { AfterButtons } from './AfterButtons.tsx';

const UNSENT: Remark = {
  ...say(
    'Not sent yet',
    'The club has not got your move or answer yet. Keep this page open, and it goes as soon as it can.',
  ),
  tone: 'caution',
};

/** The log says that they resigned, which is how the Laws score it. */
export function onLeaving(match: Match, remark: Remark): Remark {
  const gone = noteIn(match, 'left')?.color;
  if (!gone) return remark;
  const headline = `${match.players[gone].name} left the game`;
  const text = `They stayed away for ${GONE_MS / 60_000} minutes, which counts as giving up.`;
  return { ...remark, asides: [{ headline: `${headline}.`, text }] };
}

function onTakeback(table: RemoteTable, name: string): Remark {
  return {
    ...say(
      'Take a move back?',
      `${name} asks to take their last move back. You may say yes or no.`,
    ),
    asks: 'takeback',
    buttons: (
      <>
        <Button onClick={() => table.order({ type: 'allow-takeback' })}>
          Yes, take it back
        </Button>
        <Button onClick={() => table.order({ type: 'refuse-takeback' })}>
          No, it stands
        </Button>
      </>
    ),
  };
}

function takebackNews(match: Match, you: Color, name: string): Words[] {
  if (match.asksTakeback === you)
    return [
      {
        headline: 'You asked to take your move back.',
        text: `Now ${name} decides.`,
      },
    ];
  return match.refusedTakeback === opposite(you)
    ? [
        {
          headline: 'Your move stands.',
          text: `${name} said no to taking it back.`,
        },
      ]
    : [];
}

export function clubRemark(
  table: RemoteTable,
  state: RemoteState,
  usual: Remark,
  play: Play,
): Remark {
  const { match, committed, denial, isUnsent } = state;
  const you = table.color;
  const { name } = match.players[opposite(you)];
  const denied = denial
    ? [{ headline: 'That did not happen.', text: denial }]
    : [];
  if (usual.asks === 'return' || usual.asks === 'proof') return usual;
  if (isUnsent) return UNSENT;
  if (usual.asks === 'rematch') {
    const ended = onLeaving(match, usual);
    const buttons = isOver(committed) && (
      <AfterButtons {...{ table, state, play }} />
    );
    return { ...ended, asides: [...(ended.asides ?? []), ...denied], buttons };
  }
  if (match.asksTakeback === opposite(you) && !play.moment)
    return onTakeback(table, name);
  const news = takebackNews(match, you, name);
  return { ...usual, asides: [...(usual.asides ?? []), ...news, ...denied] };
}
