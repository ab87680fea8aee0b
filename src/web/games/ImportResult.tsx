import { useState } from 'react';
import type { ImportReport } from '../../archive/import-report.ts';
import { Button } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import styles from './Games.module.css';
import { RemarkList } from './RemarkList.tsx';
import type { Import, Importer } from './use-import.ts';
import { games } from './wording.ts';

const ENCODINGS = [
  ['windows-1252', 'Western (Windows-1252)'],
  ['windows-1250', 'Central European (Windows-1250)'],
  ['windows-1251', 'Cyrillic (Windows-1251)'],
  ['windows-1253', 'Greek (Windows-1253)'],
  ['windows-1254', 'Turkish (Windows-1254)'],
  ['macintosh', 'Old Mac (Mac Roman)'],
  ['utf-16le', 'UTF-16'],
] as const;

interface Props {
  item: Import;
  importer: Importer;
}

function summaryOf({ added, duplicate, skipped }: ImportReport): string {
  const parts = [
    added > 0 && `Added ${games(added)}.`,
    duplicate > 0 &&
      `${games(duplicate)} ${duplicate === 1 ? 'was' : 'were'} already here.`,
    skipped > 0 && `Skipped ${games(skipped)}.`,
  ];
  return parts.filter(Boolean).join(' ');
}

function statusOf({ report, failure, share }: Import): string {
  const summary = report ? summaryOf(report) : '';
  if (failure) {
    const outcome = summary
      ? `${summary} The rest was not imported.`
      : 'Nothing was imported.';
    return `${outcome} ${failure}`;
  }
  return share < 1 ? 'Reading…' : summary || 'There is no game in it.';
}

function OtherEncoding({ item, importer }: Props) {
  const [encoding, setEncoding] = useState<string>(ENCODINGS[0][0]);
  return (
    <div className={styles.question}>
      <p>
        {item.encoding
          ? 'If the names still look wrong, try another alphabet.'
          : 'Some letters, such as é or ü, were lost. The file was probably saved in another encoding.'}
      </p>
      <Menu
        label="Encoding"
        options={ENCODINGS}
        value={encoding}
        onChange={setEncoding}
      />
      <Button
        look="primary"
        disabled={importer.isBusy}
        onClick={() => importer.reread(item, encoding)}
      >
        Read it again
      </Button>
    </div>
  );
}

export function ImportResult({ item, importer }: Props) {
  const { file, report, share, failure } = item;
  const isReading = share < 1 && !failure;
  return (
    <section className={styles.result} aria-label={`Import of ${file.name}`}>
      <p role="status">
        <strong>{file.name}:</strong> {statusOf(item)}
      </p>
      {isReading && (
        <progress className={styles.bar} aria-label="Progress" value={share} />
      )}
      {isReading && report && <p>{summaryOf(report)}</p>}
      {!isReading && (item.encoding || !!report?.garbled.length) && (
        <OtherEncoding {...{ item, importer }} />
      )}
      {!isReading && report && (
        <>
          <RemarkList
            remarks={report.faulty}
            what="had something that could not be read"
            isOpen
          />
          <RemarkList remarks={report.repaired} what="needed a small repair" />
        </>
      )}
    </section>
  );
}
