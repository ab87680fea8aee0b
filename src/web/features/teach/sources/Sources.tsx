// The buttons that bring exercises in and send them out. Each fetches its work when pressed.
import {
  Download,
  Import,
  type LucideIcon,
  Sprout,
  Swords,
} from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import say from '#words/set-files';
import { titleOfSet } from '../../../../teach/tell.ts';
import { download, fileName, PGN_TYPE } from '../../../host/download.ts';
import { giveWay } from '../../../host/give-way.ts';
import { Button, LinkButton } from '../../../kit/Button.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { borrowPath, fromGamePath } from '../../../routes.ts';
import type { StoredSet } from '../../../storage/sets.ts';

const ImportDialog = lazy(() => import('./ImportDialog.tsx'));

function Opener(props: {
  icon: LucideIcon;
  label: string;
  children(onClose: () => void): ReactNode;
}) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={props.icon} onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      <Suspense>{isOpen && props.children(() => setOpen(false))}</Suspense>
    </>
  );
}

/** As new sets. */
export function ImportButton() {
  return (
    <Opener icon={Import} label={say('import')}>
      {(onClose) => <ImportDialog onClose={onClose} />}
    </Opener>
  );
}

export function Sources({ set }: { set: StoredSet }) {
  return (
    <>
      <Opener icon={Import} label={say('add-from-text')}>
        {(onClose) => <ImportDialog {...{ set, onClose }} />}
      </Opener>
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
