// The question, answered as any exercise is, with no word of right or wrong.
import { LogOut, Pencil, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import common from '#words/common';
import say from '#words/poll';
import { describeScene } from '../../../../exercise/describe-scene.ts';
import { type Action, startRun } from '../../../../exercise/run/reduce.ts';
import { type Run, takesTypedMove } from '../../../../exercise/run/run.ts';
import { tellVerdict } from '../../../../exercise/tell/tell.ts';
import { isOwn } from '../../../../teach/set.ts';
import { givenPicture, givenTo } from '../../../../teach/slides/given.ts';
import { respond } from '../../../../teach/slides/respond.ts';
import {
  type Slide,
  standingIn,
  wordsOf,
} from '../../../../teach/slides/slide.ts';
import { Trouble } from '../../../club/Request.tsx';
import { signOut } from '../../../club/sign-out.ts';
import { Answers, TypedMove, trayOf } from '../../../exercise/Answers.tsx';
import {
  ExhibitBar,
  useScore,
} from '../../../exercise/exhibits/ExhibitBar.tsx';
import { RunBoard } from '../../../exercise/RunBoard.tsx';
import { Button } from '../../../kit/Button.tsx';
import { useSettings } from '../../../storage/use-settings.ts';
import { boardOf, StillBoard } from '../../../teach/StillBoard.tsx';
import { Layout } from './Layout.tsx';
import styles from './Poll.module.css';
import type { Sending } from './use-sending.ts';

interface Props {
  slide: Slide;
  sending: Sending;
}

const LONGEST_HEADLINE = 80;

/** A teacher's bare position may have no best move. */
function questionIn(slide: Slide) {
  const words = wordsOf(slide);
  const isBare = isOwn(slide.item) && !slide.item.comment;
  if (isBare) return { ...words, headline: say('your-move') };
  const { headline, text } = words;
  return headline.length > LONGEST_HEADLINE
    ? { ...words, headline: '', text: `${headline} ${text}` }
    : words;
}

function noteOn(run: Run): string | undefined {
  const [piece] = trayOf(run);
  if (piece) return say('put-one', piece);
  return run.situation && say('one-move', { color: run.situation.turn });
}

function Question({ slide, sending }: Props) {
  const [run, setRun] = useState(() => startRun(slide.task, slide.terms));
  const [isUnread, setUnread] = useState(false);
  const { dots } = useSettings();
  const { scene } = standingIn(slide);
  const { plies, visited, visit } = useScore(scene, undefined);

  function send(action: Action): Run {
    const response = respond(run, action);
    setUnread(response.kind === 'unread');
    if (response.kind === 'answer') sending.send(response.answer);
    if (response.kind !== 'going-on') return run;
    setRun(response.run);
    return response.run;
  }

  const runner = { run, send, leave: () => undefined };
  const refusal = run.verdict && tellVerdict(run.verdict, scene.orientation);
  const { spoken, ...words } = questionIn(slide);
  const sketch = visited ? undefined : (refusal ?? scene).sketch;
  const tone = refusal && 'refusal';
  return (
    <Layout
      board={
        <RunBoard
          {...boardOf(
            { ...scene, ...visited, sketch },
            tone,
            run.situation?.moves,
          )}
          runner={runner}
          inHand={trayOf(run)[0]}
          showsDots={dots && slide.terms.showsDots}
        />
      }
      {...{ ...(refusal?.words ?? words), tone }}
      note={isUnread ? say('unread') : noteOn(run)}
      spoken={refusal ? undefined : describeScene(scene, spoken)}
    >
      {scene.exhibit && (
        <div className={styles.whole}>
          <ExhibitBar {...{ exhibit: scene.exhibit, plies, visit }} />
        </div>
      )}
      {slide.task.mechanic !== 'place' && (
        <Answers runner={runner} inHand={undefined} onPickUp={undefined} />
      )}
      {takesTypedMove(run) && <TypedMove {...runner} />}
    </Layout>
  );
}

export function Asking({ slide, sending }: Props) {
  const { answer, isSent, trouble } = sending;
  const given = answer && givenTo(slide, answer);
  if (!given) return <Question {...{ slide, sending }} />;
  const { scene } = givenPicture(slide, given);
  const board = given.run.situation?.board ?? scene.board;
  const lastMove = given.run.situation?.lastMove;
  return (
    <Layout
      board={<StillBoard scene={{ ...scene, board, lastMove }} />}
      headline={say(isSent ? 'sent' : trouble ? 'not-sent' : 'sending')}
      text={isSent ? say('wait') : ''}
      note={say('your-answer', { answer: given.headline })}
    >
      {trouble && (
        <>
          <Trouble>{trouble}</Trouble>
          <Button look="primary" icon={RotateCcw} onClick={sending.resend}>
            {common('try-again')}
          </Button>
        </>
      )}
      <Button icon={Pencil} onClick={sending.change}>
        {say('change')}
      </Button>
      {isSent && (
        <Button icon={LogOut} onClick={signOut}>
          {say('hand-over')}
        </Button>
      )}
    </Layout>
  );
}
