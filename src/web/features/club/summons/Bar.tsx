// Where a summons is shown: at the foot of the page, or of the dialog over it.
import { type ReactNode, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import say from '#words/summons';
import { Initial } from '../../../kit/Initial.tsx';
import { openDialogs } from './answers.ts';
import styles from './Bar.module.css';

interface Props {
  /** The other player's. */
  name: string;
  words: { headline: string; text: string };
  /** It is then needed only over a dialog. */
  isSaidByPage?: boolean;
  children: ReactNode;
}

function onDialogs(listener: () => void): () => void {
  const changes = new MutationObserver(listener);
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['open'],
  });
  return () => changes.disconnect();
}

/** All outside it is inert. */
const topDialog = () => openDialogs().at(-1);

/** Tells the page's styles how much of the window it takes. */
function makeRoom(place: HTMLElement) {
  const { style, dataset } = document.documentElement;
  const sizes = new ResizeObserver(() =>
    style.setProperty('--summons', `${place.offsetHeight}px`),
  );
  sizes.observe(place, { box: 'border-box' });
  dataset.summons = '';
  return () => {
    sizes.disconnect();
    delete dataset.summons;
  };
}

export function Bar({ name, words, isSaidByPage, children }: Props) {
  const dialog = useSyncExternalStore(onDialogs, topDialog);
  if (isSaidByPage && !dialog) return null;
  return createPortal(
    <aside ref={makeRoom} className={styles.place} aria-label={say('label')}>
      <div className={styles.bar} data-ground="forest">
        <Initial name={name} />
        <p role="alert">
          <strong>{words.headline}</strong> <span>{words.text}</span>
        </p>
        <div className={styles.buttons}>{children}</div>
      </div>
    </aside>,
    dialog ?? document.body,
  );
}
