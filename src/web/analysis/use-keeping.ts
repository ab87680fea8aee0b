// Keeps an analysis: every change to a saved game, and a draft on request.
import { useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { edited } from '../../archive/saved-tree.ts';
import type { Study } from '../../study/edit.ts';
import { randomId } from '../storage/database.ts';
import { profileLoaded } from '../storage/profile.ts';
import { newSavedTree, type OpenedTree, saveTree } from '../storage/trees.ts';
import { dropDraft, noteDraft, notePlace } from './bookmarks.ts';
import { analysisOf } from './paths.ts';

export type Keeping = 'draft' | 'saved' | 'copied' | 'failed';

export function useKeeping(name: string, opened: OpenedTree) {
  const [, navigate] = useLocation();
  const [sitting] = useState(randomId);
  const [keeping, setKeeping] = useState<Keeping>(
    opened.saved ? 'saved' : 'draft',
  );
  const saved = useRef(opened.saved);
  const latest = useRef<Study>(undefined);
  const queue = useRef(Promise.resolve());

  async function write(study: Study): Promise<void> {
    if (!saved.current || study !== latest.current) return;
    const next = edited(saved.current, study.tree, sitting);
    const id = await saveTree(next);
    saved.current = { ...next, id };
    if (study === latest.current) dropDraft(name);
    setKeeping(id === name ? 'saved' : 'copied');
  }

  /** The draft covers the moment before a write commits, too. */
  function keep(study: Study): void {
    noteDraft(name, study);
    latest.current = study;
    queue.current = queue.current
      .then(() => write(study))
      .catch(() => setKeeping('failed'));
  }

  async function saveDraft(study: Study): Promise<void> {
    await profileLoaded;
    const id = await saveTree(newSavedTree(study.tree, 'analysis', sitting));
    dropDraft(name);
    notePlace(id, study);
    navigate(analysisOf(id), { replace: true });
  }

  return {
    keeping,
    keep,
    saveDraft: (study: Study) =>
      saveDraft(study).catch(() => setKeeping('failed')),
  };
}
