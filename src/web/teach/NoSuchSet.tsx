import { Library, Signpost } from 'lucide-react';
import say from '#words/sets';
import { LinkButton } from '../kit/Button.tsx';
import { Empty } from '../kit/Empty.tsx';
import { TEACH_PATH } from '../routes.ts';
import type { NoSet } from '../storage/sets.ts';

export function NoSuchSet({ cause }: { cause: NoSet }) {
  return (
    <Empty
      picture={<Signpost />}
      title={say('cannot-open')}
      text={say(cause)}
      isPage
    >
      <LinkButton href={TEACH_PATH} look="primary" icon={Library}>
        {say('your-sets')}
      </LinkButton>
    </Empty>
  );
}
