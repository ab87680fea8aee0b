import {
  ClipboardList,
  Files,
  Library,
  Presentation,
  Printer,
  Shuffle,
} from 'lucide-react';
import { useState } from 'react';
import say from '#words/learn';
import sets from '#words/sets';
import {
  OUTLINES,
  outlineOf,
  stageOf,
  titleOf,
} from '../../../course/outline.ts';
import { ButtonRow, LinkButton } from '../../kit/Button.tsx';
import { Menu } from '../../kit/Menu.tsx';
import {
  lessonSheetPath,
  mixedSheetPath,
  SCORESHEET_PATH,
  setSheetPath,
  TEACH_PATH,
} from '../../routes.ts';
import { lessonSlidesPath } from '../../teach/slide-paths.ts';

const LESSONS = OUTLINES.filter(({ steps }) => steps.length > 0);

export default function OnPaper() {
  const [id, setId] = useState(LESSONS[0]?.id ?? '');
  const sheets = LESSONS.map((it) => [it.id, titleOf(it)] as const);
  const stage = stageOf({ id });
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
        {outlineOf(id)?.set && (
          <LinkButton href={setSheetPath(id)} icon={Files}>
            {say('its-set')}
          </LinkButton>
        )}
        {stage?.lessons.some((it) => it.set) && (
          <LinkButton href={mixedSheetPath(stage.id)} icon={Shuffle}>
            {say('its-mixed-set')}
          </LinkButton>
        )}
        <LinkButton href={lessonSlidesPath(id)} icon={Presentation}>
          {sets('on-projector')}
        </LinkButton>
        <LinkButton href={SCORESHEET_PATH} icon={ClipboardList}>
          {say('blank-scoresheet')}
        </LinkButton>
        <LinkButton href={TEACH_PATH} icon={Library}>
          {sets('make-your-own')}
        </LinkButton>
      </ButtonRow>
    </>
  );
}
