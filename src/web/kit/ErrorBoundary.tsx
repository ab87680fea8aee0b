import { RotateCw, Signpost } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import common from '#words/common';
import say from '#words/kit';
import { Button } from './Button.tsx';
import { Empty } from './Empty.tsx';

interface Props {
  children: ReactNode;
  /** In place of the advice to reload. */
  instead?: ReactNode;
}

export class ErrorBoundary extends Component<Props> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    if (this.props.instead) return this.props.instead;
    return (
      <Empty
        picture={<Signpost />}
        title={say('not-loaded')}
        text={say('not-loaded-advice')}
        isPage
      >
        <Button
          look="primary"
          icon={RotateCw}
          onClick={() => location.reload()}
        >
          {common('try-again')}
        </Button>
      </Empty>
    );
  }
}
