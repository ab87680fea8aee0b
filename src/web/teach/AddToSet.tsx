import { FolderPlus, Plus } from 'lucide-react';
import { Suspense, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/sets';
import { isOwn, type NewItem } from '../../teach/set.ts';
import { titleOfSet } from '../../teach/tell.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { itemPath, ownSetPath } from '../routes.ts';
import {
  changeSet,
  createSet,
  type SetTrouble,
  useSets,
  withId,
} from '../storage/sets.ts';
import { SetNameForm } from './SetNameForm.tsx';
import styles from './Sets.module.css';
import { TroubleNote } from './TroubleNote.tsx';

function Chooser(props: { items: readonly NewItem[] }) {
  const { sets } = useSets();
  const [, navigate] = useLocation();
  const [items] = useState(() => props.items.map(withId));
  const [trouble, setTrouble] = useState<SetTrouble>();
  const isBusy = useRef(false);

  function open(id: string): undefined {
    const [item, another] = items;
    const isOne = item && !another && isOwn(item);
    navigate(isOne ? itemPath(id, item.id) : ownSetPath(id));
  }

  async function addTo(id: string): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    const trouble = await changeSet(id, (set) => ({
      items: [...set.items, ...items],
    }));
    isBusy.current = !trouble;
    setTrouble(trouble ?? open(id));
  }

  async function startSet(title: string) {
    const made = await createSet({ title, items });
    return typeof made === 'string' ? open(made) : made;
  }

  return (
    <>
      {sets.length > 0 && (
        <div className={styles.chooser}>
          {sets.map((set) => (
            <Button key={set.id} onClick={() => addTo(set.id)}>
              <bdi>{titleOfSet(set)}</bdi>
              <small>{say('exercises', { count: set.items.length })}</small>
            </Button>
          ))}
        </div>
      )}
      <TroubleNote trouble={trouble} />
      <SetNameForm
        label={say('new-set-name')}
        action={say('add-to-new-set')}
        icon={Plus}
        onSubmit={startSet}
      />
    </>
  );
}

/** Asks which set, adds to it, and goes there: to the editor, for one position. */
export function AddToSetButton({ items }: { items: readonly NewItem[] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={FolderPlus} onClick={() => setOpen(true)}>
        {say('add-to-set')}
      </Button>
      {isOpen && (
        <Dialog title={say('add-to-set')} onClose={() => setOpen(false)}>
          {() => (
            <Suspense>
              <Chooser items={items} />
            </Suspense>
          )}
        </Dialog>
      )}
    </>
  );
}
