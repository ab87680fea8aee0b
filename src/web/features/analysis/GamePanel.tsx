import { type GameTree, makePgn, type PgnResult } from 'adoube/rules';
import { Download, RotateCcw } from 'lucide-react';
import say from '#words/analysis';
import { contentOf, tagOf } from '../../../study/archive/saved-tree.ts';
import { withResult } from '../../../study/result.ts';
import { tellResult, titleOf } from '../../game/wording.ts';
import { download, fileName, PGN_TYPE } from '../../host/download.ts';
import { Button } from '../../kit/Button.tsx';
import { Menu } from '../../kit/Menu.tsx';
import styles from './Analysis.module.css';
import type { Analysis } from './use-analysis.ts';

const TAGS = ['White', 'Black', 'Event', 'Date'] as const;
const RESULTS: PgnResult[] = ['1-0', '0-1', '1/2-1/2', '*'];

function save(tree: GameTree): void {
  const name = fileName(titleOf(contentOf(tree).heading), 'pgn');
  download(name, new Blob([makePgn(tree)], PGN_TYPE));
}

export function GamePanel({ analysis }: { analysis: Analysis }) {
  const { study, change, edition, opened } = analysis;
  const { original } = opened;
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
          {say('tag', { name })}
          <input
            maxLength={255}
            placeholder={name === 'Date' ? say('date-format') : undefined}
            defaultValue={tagOf(tree, name)}
            onChange={({ target }) => setTag(name, target.value)}
          />
        </label>
      ))}
      {opened.saved?.origin !== 'played' && (
        <Menu
          label={say('result')}
          options={RESULTS.map((it) => [it, tellResult(it)])}
          value={tree.result}
          onChange={(result) =>
            change({ ...study, tree: withResult(tree, result) })
          }
        />
      )}
      <Button icon={Download} onClick={() => save(tree)}>
        {say('export')}
      </Button>
      {original && (
        <Button icon={RotateCcw} onClick={() => analysis.restart(original)}>
          {say('remove-changes')}
        </Button>
      )}
    </div>
  );
}
