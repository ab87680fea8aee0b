import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import say from '#words/reference-page';
import { ruleWords } from '../../../../course/reference/reference.ts';
import type { Rule } from '../../../../course/schema.ts';
import { ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { SquareNames } from '../../../kit/SquareNames.tsx';
import { lessonPath } from '../../../routes.ts';
import { useIsYoung } from '../../../storage/use-settings.ts';
import { LiveDiagram } from './LiveDiagram.tsx';
import styles from './RuleView.module.css';

export function RuleView({
  rule,
  children,
}: {
  rule: Rule;
  children?: ReactNode;
}) {
  const isYoung = useIsYoung();
  return (
    <div className={styles.rule}>
      <p className={styles.text}>
        <SquareNames text={ruleWords(rule).text} />
      </p>
      <LiveDiagram key={rule.id} diagram={rule.diagram} />
      <div className={styles.more}>
        <ButtonRow>
          <LinkButton href={lessonPath(rule.lesson)} icon={GraduationCap}>
            {say('practise')}
          </LinkButton>
          {children}
        </ButtonRow>
        {!isYoung && (
          <p>
            {rule.article
              ? say(rule.article > 'A' ? 'in-appendix' : 'in-article', {
                  article: rule.article,
                })
              : say('custom')}
          </p>
        )}
      </div>
    </div>
  );
}
