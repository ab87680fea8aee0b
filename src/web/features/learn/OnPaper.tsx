import { ClipboardList, Printer } from 'lucide-react';
import { useState } from 'react';
import say from '#words/learn';
import { OUTLINES, titleOf } from '../../../course/outline.ts';
import { ButtonRow, LinkButton } from '../../kit/Button.tsx';
import { Menu } from '../../kit/Menu.tsx';
import { lessonSheetPath, SCORESHEET_PATH } from '../../routes.ts';

const LESSONS = OUTLINES.filter(({ steps }) => steps.length > 0);

export function OnPaper() {
  const [id, setId] = useState(LESSONS[0]?.id ?? '');
  const sheets = LESSONS.map((it) => [it.id, titleOf(it)] as const);
  return (
    <>
      <Menu
        label={say('lesson')}
        options={sheets}
        value={id}
        onChange={setId}
      />
      <ButtonRow>
        <LinkButton href={lessonSheetPath(id)} look="primary" icon={Printer}>
          {say('its-worksheet')}
        </LinkButton>
        <LinkButton href={SCORESHEET_PATH} icon={ClipboardList}>
          {say('blank-scoresheet')}
        </LinkButton>
      </ButtonRow>
    </>
  );
}
