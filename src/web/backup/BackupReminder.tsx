import { ShieldCheck } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import say from '#words/backup-reminder';
import { useSignal } from '../host/signal.ts';
import { Fold } from '../kit/Panel.tsx';
import { isKept } from '../storage/persistence.ts';
import { lastBackupAt } from '../storage/profile.ts';
import { useProgress } from '../storage/progress.ts';

const BackupOffer = lazy(async () => ({
  default: (await import('./Backup.tsx')).BackupOffer,
}));

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** One folded line, which a child can pass by. A backup ends it for a week. */
export function BackupReminder({ hasPlayed }: { hasPlayed: boolean }) {
  const isAtRisk = useSignal(isKept) === false;
  const steps = useProgress().length;
  // Decided once, so that it stays to say where the backup went.
  const [isDue] = useState(() => Date.now() - lastBackupAt() > WEEK_MS);
  if (!isAtRisk || !isDue || !(hasPlayed || steps > 0)) return null;
  return (
    <Fold title={say('title')} icon={ShieldCheck}>
      <Suspense>
        <BackupOffer />
      </Suspense>
    </Fold>
  );
}
