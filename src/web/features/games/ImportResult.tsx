import { RotateCw } from 'lucide-react';
import { useState } from 'react';
import say from '#words/game-import';
import type { ImportReport } from '../../../study/archive/import-report.ts';
import { encodingOptions, tellGuess } from '../../../text/encodings.ts';
import { sentences } from '../../../words/sentences.ts';
import { Button } from '../../kit/Button.tsx';
import { Menu } from '../../kit/Menu.tsx';
import styles from './Games.module.css';
import { RemarkList } from './RemarkList.tsx';
import type { Import, Importer } from './use-import.ts';

interface Props {
  item: Import;
  importer: Importer;
}

const FATES = ['added', 'replaced', 'duplicate', 'skipped'] as const;

const summaryOf = (report: ImportReport): string =>
  sentences(
    ...FATES.map((it) => report[it] > 0 && say(it, { count: report[it] })),
  );

function statusOf({ report, failure, share }: Import): string {
  const summary = report ? summaryOf(report) : '';
  const cause = report?.mistaken ? say(`is-${report.mistaken}`) : failure;
  if (cause)
    return sentences(
      summary,
      say(summary ? 'rest-not-imported' : 'nothing-imported'),
      cause,
    );
  return share < 1 ? say('reading') : summary || say('no-game');
}

function doubtOf({ encoding, report }: Import): string | undefined {
  if (encoding) return say('still-wrong');
  if (report?.guess)
    return sentences(tellGuess(report.guess), say('choose-another'));
  return report?.hasLostLetters ? say('letters-lost') : undefined;
}

function OtherEncoding({ item, importer }: Props) {
  const [encoding, setEncoding] = useState(
    item.encoding ?? item.report?.guess ?? 'windows-1252',
  );
  return (
    <div className={styles.question}>
      <p>{doubtOf(item)} </p>
      <Menu
        label={say('encoding')}
        options={encodingOptions()}
        value={encoding}
        onChange={setEncoding}
      />
      <Button
        icon={RotateCw}
        disabled={importer.isBusy}
        onClick={() => importer.reread(item, encoding)}
      >
        {say('read-again')}
      </Button>
    </div>
  );
}

export function ImportResult({ item, importer }: Props) {
  const { file, report, share, failure } = item;
  const isReading = share < 1 && !failure;
  return (
    <section
      className={styles.result}
      aria-label={say('import-of', { name: file.name })}
    >
      <p role="status">
        <strong>{say('file', { name: file.name })}</strong> {statusOf(item)}
      </p>
      {isReading && (
        <progress
          className={styles.bar}
          aria-label={say('progress')}
          value={share}
        />
      )}
      {isReading && report && <p>{summaryOf(report)}</p>}
      {!isReading && doubtOf(item) && <OtherEncoding {...{ item, importer }} />}
      {!isReading && report && (
        <>
          <RemarkList report={report} of="replacements" />
          <RemarkList report={report} of="faulty" />
          <RemarkList report={report} of="repaired" />
        </>
      )}
    </section>
  );
}
