// The buttons that bring exercises in and send them out. Each fetches its work when pressed.
import { Download, Import, Sprout, Swords } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import say from '#words/set-files';
import { titleOfSet } from '../../../../teach/tell.ts';
import { download, fileName, PGN_TYPE } from '../../../host/download.ts';
import { giveWay } from '../../../host/give-way.ts';
import { Button, LinkButton } from '../../../kit/Button.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { borrowPath, fromGamePath } from '../../../routes.ts';
import type { StoredSet } from '../../../storage/sets.ts';

const ImportDialog = lazy(() => import('./ImportDialog.tsx'));

/** The dialog is apart from its button, which may go while the dialog is open. */
export function useImporter(set?: StoredSet) {
  const [isOpen, setOpen] = useState(false);
  return {
    button: (
      <Button icon={Import} onClick={() => setOpen(true)}>
        {say(set ? 'add-from-text' : 'import')}
      </Button>
    ),
    dialog: (
      <Suspense>
        {isOpen && <ImportDialog set={set} onClose={() => setOpen(false)} />}
      </Suspense>
    ),
  };
}

export function Sources({ set }: { set: StoredSet }) {
  const importer = useImporter(set);
  return (
    <>
      {importer.button}
      {importer.dialog}
      <LinkButton href={fromGamePath(set.id)} icon={Swords}>
        {say('add-from-game')}
      </LinkButton>
      <LinkButton href={borrowPath(set.id)} icon={Sprout}>
        {say('add-from-adoube')}
      </LinkButton>
    </>
  );
}

/** A second tap within this time saves no second file. */
const REST_MS = 1000;

export function ExportButton({ set }: { set: StoredSet }) {
  const [state, setState] = useState<'busy' | 'failed'>();
  async function save(): Promise<void> {
    setState('busy');
    try {
      const { pgnOfSet } = await import('../../../../teach/pgn/export.ts');
      const text = await pgnOfSet(set, giveWay);
      download(fileName(titleOfSet(set), 'pgn'), new Blob([text], PGN_TYPE));
      setTimeout(setState, REST_MS);
    } catch {
      setState('failed');
    }
  }
  return (
    <>
      <Button icon={Download} disabled={state === 'busy'} onClick={save}>
        {say('export')}
      </Button>
      {state === 'failed' && (
        <Dialog title={say('export')} onClose={() => setState(undefined)}>
          {() => <p>{say('not-exported')}</p>}
        </Dialog>
      )}
    </>
  );
}
