// Keeps an analysis: every change to a saved game, and a draft on request.
import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { edited } from '../../../study/archive/saved-tree.ts';
import type { Study } from '../../../study/edit.ts';
import { createSignal } from '../../host/signal.ts';
import { analysisOf } from '../../routes.ts';
import { randomId, stored } from '../../storage/database.ts';
import { profileLoaded } from '../../storage/profile.ts';
import {
  isOvertaken,
  newSavedTree,
  type OpenedTree,
  saveTree,
} from '../../storage/trees.ts';
import { dropDraft, noteDraft, notePlace, VISITED } from './bookmarks.ts';

/** Counts the times that another device's later version has come of the open game. */
export const overtaken = createSignal(0);

export function useKeeping(name: string, opened: OpenedTree) {
  const [, navigate] = useLocation();
  const [sitting] = useState(randomId);
  const [hasFailed, setFailed] = useState(false);
  const saved = useRef(opened.saved);
  const latest = useRef<Study>(undefined);
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    // In turn with the writes, so that a change made here is never taken for news.
    function check(): void {
      const turn = queue.current.then(async () => {
        const isNews = saved.current && (await isOvertaken(saved.current));
        if (isNews && isShown.current && queue.current === turn)
          overtaken.set(overtaken.get() + 1);
      });
      queue.current = turn;
    }
    stored.addEventListener('arrival', check);
    return () => stored.removeEventListener('arrival', check);
  }, []);

  function moveTo(id: string, study: Study, isCopy = false): void {
    notePlace(id, study);
    navigate(analysisOf(id), { replace: true, state: { ...VISITED, isCopy } });
  }

  async function write(study: Study): Promise<void> {
    if (!saved.current || study !== latest.current) return;
    const next = edited(saved.current, study.tree, sitting);
    const id = await saveTree(next);
    saved.current = { ...next, id };
    setFailed(false);
    if (study !== latest.current) return;
    dropDraft(name);
    if (id !== name && isShown.current) moveTo(id, study, true);
  }

  /** The draft covers the moment before a write commits, too. */
  function keep(study: Study): void {
    noteDraft(name, study);
    latest.current = study;
    queue.current = queue.current
      .then(() => write(study))
      .catch(() => setFailed(true));
  }

  async function saveDraft(study: Study): Promise<void> {
    await profileLoaded;
    const id = await saveTree(newSavedTree(study.tree, 'analysis', sitting));
    dropDraft(name);
    moveTo(id, study);
  }

  return {
    hasFailed,
    keep,
    saveDraft: (study: Study) => saveDraft(study).catch(() => setFailed(true)),
  };
}
