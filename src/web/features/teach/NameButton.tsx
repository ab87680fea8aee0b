import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { SetTrouble } from '../../storage/sets.ts';
import { SetNameForm } from '../../teach/SetNameForm.tsx';

interface Props {
  children: string;
  icon: LucideIcon;
  look?: 'primary';
  /** The dialog's button. */
  action: string;
  first?: string;
  onName(title: string): Promise<SetTrouble | undefined>;
}

/** Asks for a set's name. */
export function NameButton({ children, look, onName, ...form }: Props) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button look={look} icon={form.icon} onClick={() => setAsking(true)}>
        {children}
      </Button>
      {isAsking && (
        <Dialog title={children} onClose={() => setAsking(false)}>
          {(close) => (
            <SetNameForm
              {...form}
              isEager
              onSubmit={async (title) => {
                const trouble = await onName(title);
                if (!trouble) close();
                return trouble;
              }}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
