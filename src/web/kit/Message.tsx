import { House, Signpost } from 'lucide-react';
import say from '#words/kit';
import { LinkButton } from './Button.tsx';
import { Empty } from './Empty.tsx';

/** A dead end, with the way out of it. */
export function Message(props: { title: string; children: string }) {
  return (
    <Empty
      picture={<Signpost />}
      title={props.title}
      text={props.children}
      isPage
    >
      <LinkButton href="/" look="primary" icon={House}>
        {say('go-home')}
      </LinkButton>
    </Empty>
  );
}

export function NotFound() {
  return <Message title={say('not-found')}>{say('not-found-why')}</Message>;
}
