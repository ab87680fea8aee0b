import { ListChecks, Signpost, WifiOff } from 'lucide-react';
import say from '#words/homework';
import { LinkButton } from '../../kit/Button.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { HOMEWORK_PATH } from '../../routes.ts';

export function NoWork({ why }: { why: 'gone' | 'not-here' }) {
  const picture = why === 'gone' ? <Signpost /> : <WifiOff />;
  return (
    <Empty picture={picture} {...say(why)} isPage>
      <LinkButton href={HOMEWORK_PATH} look="primary" icon={ListChecks}>
        {say('see-all')}
      </LinkButton>
    </Empty>
  );
}
