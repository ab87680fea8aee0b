// A quiet word over any page, while records are coming or when some cannot go.
import { CloudDownload, CloudOff } from 'lucide-react';
import { createRoot } from 'react-dom/client';
import say from '#words/sync';
import { useSignal } from '../host/signal.ts';
import { syncNews } from '../storage/sync.ts';
import styles from './Sync.module.css';

function SyncNote() {
  const news = useSignal(syncNews);
  return (
    news && (
      <p className={styles.note}>
        {news === 'more-coming' ? <CloudDownload /> : <CloudOff />}
        {say(news)}
      </p>
    )
  );
}

const place = document.createElement('div');
place.setAttribute('aria-live', 'polite');
createRoot(document.body.appendChild(place)).render(<SyncNote />);
