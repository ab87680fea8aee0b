import { type GameTree, makePgn, type PgnResult } from 'adoube/rules';
import { contentOf, tagOf } from '../../archive/saved-tree.ts';
import { treeFrom } from '../../study/edit.ts';
import { START } from '../../study/place.ts';
import { RESULT_WORDS, titleOf } from '../games/wording.ts';
import { download, fileName, PGN_TYPE } from '../host/download.ts';
import { StorageWarning } from '../storage/StorageWarning.tsx';
import { Button, ButtonRow } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import styles from './Analysis.module.css';
import type { Analysis } from './use-analysis.ts';

const TAGS = ['White', 'Black', 'Event', 'Date'];
const RESULTS = Object.entries(RESULT_WORDS) as [PgnResult, string][];

function save(tree: GameTree): void {
  const name = fileName(titleOf(contentOf(tree).heading), 'pgn');
  download(name, new Blob([makePgn(tree)], PGN_TYPE));
}

export function GamePanel({ analysis }: { analysis: Analysis }) {
  const { study, change, edition } = analysis;
  const { tree } = study;

  function setTag(name: string, value: string): void {
    const tags = new Map(tree.tags).set(name, value.trim());
    if (!value.trim()) tags.delete(name);
    change({ ...study, tree: { ...tree, tags } }, name);
  }

  return (
    <div className={styles.tags} key={edition}>
      {TAGS.map((name) => (
        <label key={name} className={styles.field}>
          {name}
          <input
            maxLength={255}
            placeholder={name === 'Date' ? 'YYYY.MM.DD' : undefined}
            defaultValue={tagOf(tree, name)}
            onChange={({ target }) => setTag(name, target.value)}
          />
        </label>
      ))}
      <Menu
        label="Result"
        options={RESULTS}
        value={tree.result}
        onChange={(result) => change({ ...study, tree: { ...tree, result } })}
      />
      <Button onClick={() => save(tree)}>Export as PGN</Button>
    </div>
  );
}

const SAVED = {
  saved: 'Your changes are saved as you go.',
  copied:
    'This game was changed in another tab too. Your changes are saved as a copy, in Games.',
};

/** Whether the work is safe, and the way to make it so. */
export function Keeping({ analysis }: { analysis: Analysis }) {
  const { keeping, study, change, saveDraft } = analysis;
  if (keeping === 'failed') return <StorageWarning hasFailed />;
  if (keeping !== 'draft') return <p role="status">{SAVED[keeping]}</p>;
  const clear = () =>
    change({ tree: treeFrom(study.tree.start), place: START });
  return (
    <ButtonRow>
      <Button onClick={saveDraft}>Save to my games</Button>
      <Button onClick={clear}>Clear the moves</Button>
    </ButtonRow>
  );
}
