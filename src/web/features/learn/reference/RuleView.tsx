import say from '#words/reference-page';
import { ruleWords } from '../../../../course/reference/reference.ts';
import type { Rule } from '../../../../course/schema.ts';
import { LinkButton } from '../../../kit/Button.tsx';
import { SquareNames } from '../../../kit/SquareNames.tsx';
import { lessonPath } from '../../../routes.ts';
import { useIsYoung } from '../../../storage/use-settings.ts';
import { LiveDiagram } from './LiveDiagram.tsx';
import styles from './RuleView.module.css';

export function RuleView({ rule }: { rule: Rule }) {
  const isYoung = useIsYoung();
  return (
    <div className={styles.rule}>
      <p className={styles.text}>
        <SquareNames text={ruleWords(rule).text} />
      </p>
      <LiveDiagram key={rule.id} diagram={rule.diagram} />
      <div className={styles.more}>
        <LinkButton href={lessonPath(rule.lesson)}>
          {say('practise')}
        </LinkButton>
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
