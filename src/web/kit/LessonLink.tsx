import { Route } from 'lucide-react';
import say from '#words/kit';
import { outlineOf, titleOf } from '../../course/outline.ts';
import { lessonPath } from '../routes.ts';
import { LinkButton } from './Button.tsx';

export function LessonLink({ id, look }: { id: string; look?: 'primary' }) {
  const lesson = outlineOf(id);
  return (
    lesson && (
      <LinkButton href={lessonPath(id)} icon={Route} {...(look && { look })}>
        {say('lesson', { title: titleOf(lesson) })}
      </LinkButton>
    )
  );
}
