import { ChartBar, CircleStop, Users } from 'lucide-react';
import { useState } from 'react';
import say from '#words/projector';
import { type Item, isOwn } from '../../../teach/set.ts';
import { askedAt } from '../../../teach/start.ts';
import { Trouble, useRequest } from '../../club/Request.tsx';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { usePause } from '../../kit/use-pause.ts';
import type { Polling } from './use-poll.ts';

interface Props {
  polling: Polling;
  toAsk(): Item;
  /** The class that the deck came from. */
  classId: string | undefined;
  showsCounts: boolean;
  showCounts(is: boolean): void;
}

const TROUBLE_MS = 10_000;

const hasNoMove = (item: Item) => isOwn(item) && !askedAt(item)?.moves().length;

export function PollButtons({ polling, toAsk, ...props }: Props) {
  const { classes, tally } = polling;
  const { isBusy, trouble, run } = useRequest();
  const [chosen, setChosen] = useState(props.classId);
  const [isChoosing, setChoosing] = useState(false);
  // A request that does nothing takes the last one's trouble off the screen.
  usePause(trouble, TROUBLE_MS, () => run(async () => undefined));
  const usual =
    classes.length === 1 ? classes[0] : classes.find(({ id }) => id === chosen);

  const ask = (classId: string) =>
    run(async () => {
      const item = toAsk();
      if (hasNoMove(item)) throw new Error(say('no-move'));
      setChosen(classId);
      await polling.ask(classId, item);
    });

  /** A colleague's question is never swept away unasked. */
  function askUsual(): void {
    if (usual && usual.poll?.isMine !== false) void ask(usual.id);
    else setChoosing(true);
  }

  if (classes.length === 0) return null;
  return (
    <>
      {tally ? (
        <>
          <Button
            icon={ChartBar}
            aria-pressed={props.showsCounts}
            onClick={() => props.showCounts(!props.showsCounts)}
          >
            {say('their-answers')}
          </Button>
          <Button icon={CircleStop} onClick={() => run(polling.end)}>
            {say('stop-asking')}
          </Button>
        </>
      ) : (
        <Button icon={Users} disabled={isBusy} onClick={askUsual}>
          {usual && classes.length > 1 ? say('ask-named', usual) : say('ask')}
        </Button>
      )}
      <Trouble>{trouble}</Trouble>
      {isChoosing && (
        <Dialog title={say('which-class')} onClose={() => setChoosing(false)}>
          {(close) =>
            classes.map(({ id, name, poll }) => (
              <Button
                key={id}
                icon={Users}
                onClick={() => {
                  close();
                  void ask(id);
                }}
              >
                {poll?.isMine === false ? say('ask-instead', { name }) : name}
              </Button>
            ))
          }
        </Dialog>
      )}
    </>
  );
}
