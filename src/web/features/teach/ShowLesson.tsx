import { Presentation } from 'lucide-react';
import { useState } from 'react';
import say from '#words/sets';
import { OUTLINES, titleOf } from '../../../course/outline.ts';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Menu } from '../../kit/Menu.tsx';
import { lessonSlidesPath } from '../../teach/slide-paths.ts';

const LESSONS = OUTLINES.filter(({ steps }) => steps.length > 0);

/** Leads to the slides of any of Adoube's own lessons. */
export function ShowLesson() {
  const [isOpen, setOpen] = useState(false);
  const [id, setId] = useState(LESSONS[0]?.id ?? '');
  return (
    <>
      <Button icon={Presentation} onClick={() => setOpen(true)}>
        {say('show-lesson')}
      </Button>
      {isOpen && (
        <Dialog title={say('show-lesson')} onClose={() => setOpen(false)}>
          {() => (
            <>
              <Menu
                label={say('which-lesson')}
                options={LESSONS.map((it) => [it.id, titleOf(it)] as const)}
                value={id}
                onChange={setId}
              />
              <LinkButton
                href={lessonSlidesPath(id)}
                look="primary"
                icon={Presentation}
              >
                {say('on-projector')}
              </LinkButton>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
