import { CircleHelp, Save, ShieldCheck, User } from 'lucide-react';
import { useState } from 'react';
import say from '#words/backup';
import { nameOfLearner } from '../../learner/learner.ts';
import { locale } from '../../words/language.ts';
import { sentences } from '../../words/sentences.ts';
import { useSignal } from '../host/signal.ts';
import { Button, ButtonRow } from '../kit/Button.tsx';
import { FileButton } from '../kit/FileButton.tsx';
import { Fold, Panel } from '../kit/Panel.tsx';
import { causeOf } from '../storage/cause.ts';
import { isKept } from '../storage/persistence.ts';
import { lastBackupAt, profile, switchTo } from '../storage/profile.ts';
import { backUp, type News, restore } from './jobs.ts';
import { adviceFor, thisDevice } from './keeping.ts';

function lastBackup(): string {
  const at = lastBackupAt();
  const date = new Date(at).toLocaleDateString(locale(), { dateStyle: 'long' });
  return at ? say('last', { date }) : say('never');
}

/** `onRestored` adds the way to restore one. */
export function BackupOffer({ onRestored }: { onRestored?(): unknown }) {
  useSignal(profile);
  const advice = useSignal(isKept) === false ? adviceFor(thisDevice()) : [];
  const [{ text, learners = [] }, setNews] = useState<News>({ text: '' });
  const open = learners.filter((it) => !it.isSignedOut);

  const told = advice.map((id) => <p key={id}>{say(id)}</p>);

  function run(work: Promise<News>, failure: string): void {
    setNews({ text: say('working') });
    work.then(setNews, (error) =>
      setNews({ text: sentences(failure, causeOf(error)) }),
    );
  }

  async function restoreAndShow(file: File): Promise<News> {
    const news = await restore(file);
    await onRestored?.();
    return news;
  }

  return (
    <>
      <p>{lastBackup()}</p>
      <ButtonRow>
        <Button icon={Save} onClick={() => run(backUp(), say('not-made'))}>
          {say('make')}
        </Button>
        {onRestored && (
          <FileButton
            onChoose={([file]) =>
              file &&
              run(
                restoreAndShow(file),
                say('not-restored', { name: file.name }),
              )
            }
          >
            {say('restore')}
          </FileButton>
        )}
      </ButtonRow>
      <p role="status">{text}</p>
      {open.length > 0 && (
        <ButtonRow>
          {open.map((learner) => (
            <Button
              key={learner.id}
              icon={User}
              look={open.length === 1 ? 'primary' : undefined}
              onClick={() => switchTo(learner.id)}
            >
              {say('change-to', { name: nameOfLearner(learner) })}
            </Button>
          ))}
        </ButtonRow>
      )}
      {/* It comes late, and would move the buttons from under a finger. */}
      {onRestored ? (
        <Fold title={say('why')} icon={CircleHelp}>
          <p>{say('about')}</p>
          {told}
        </Fold>
      ) : (
        told
      )}
    </>
  );
}

export function Backup({ onRestored }: { onRestored(): unknown }) {
  return (
    <Panel title={say('title')} icon={ShieldCheck}>
      <BackupOffer onRestored={onRestored} />
    </Panel>
  );
}
