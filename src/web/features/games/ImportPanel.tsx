import { ClipboardPaste, Import, X } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import say from '#words/game-import';
import { Button, ButtonRow } from '../../kit/Button.tsx';
import { FileButton } from '../../kit/FileButton.tsx';
import { Panel } from '../../kit/Panel.tsx';
import styles from './Games.module.css';
import { ImportResult } from './ImportResult.tsx';
import type { Importer } from './use-import.ts';

export default function ImportPanel({ importer }: { importer: Importer }) {
  const [text, setText] = useState('');

  // The text stays, so that a slip in it can be mended.
  function submit(event: FormEvent): void {
    event.preventDefault();
    importer.add([new File([text], say('pasted'))]);
  }

  return (
    <Panel title={say('title')} icon={Import}>
      <form className={styles.stack} onSubmit={submit}>
        <label className={styles.stack}>
          {say('how')}
          <textarea
            rows={4}
            required
            placeholder={say('example')}
            value={text}
            onChange={({ target }) => setText(target.value)}
            autoCapitalize="off"
            autoCorrect="off"
            spellCheck={false}
          />
        </label>
        <ButtonRow>
          <Button type="submit" look="primary" icon={ClipboardPaste}>
            {say('import-text')}
          </Button>
          <FileButton multiple onChoose={importer.add}>
            {say('choose-file')}
          </FileButton>
          {importer.isBusy && (
            <Button icon={X} onClick={importer.stop}>
              {say('stop')}
            </Button>
          )}
        </ButtonRow>
      </form>
      {importer.imports.map((item, i) => (
        <ImportResult key={i} item={item} importer={importer} />
      ))}
    </Panel>
  );
}
