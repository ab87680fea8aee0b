import say from '#words/more-options';
import styles from '../../game/Options.module.css';
import { Switch } from '../../kit/Choices.tsx';
import { Note } from '../../kit/Note.tsx';
import { type Choosing, coachingIn } from './choices.ts';

const HELPS = ['explains', 'hints', 'nudges'] as const;

export function CoachChoice({ choices, standing, onChange }: Choosing) {
  const { questions } = standing.coaching;
  const helps = coachingIn(choices, standing);
  return (
    <fieldset className={styles.rules}>
      <legend>{say('coach')}</legend>
      <Switch isOn={!!helps} onChange={(isCoached) => onChange({ isCoached })}>
        {say('teaching')}
      </Switch>
      {standing.isWeaned && <Note>{say('weaned')}</Note>}
      {helps && (
        <div className={styles.parts} data-nested>
          <Switch
            isOn={helps.questions > 0}
            onChange={(isOn) =>
              onChange({ helps: { ...helps, questions: isOn ? questions : 0 } })
            }
          >
            {say('questions', { questions })}
          </Switch>
          {HELPS.map((help) => (
            <Switch
              key={help}
              isOn={helps[help]}
              onChange={(isOn) =>
                onChange({ helps: { ...helps, [help]: isOn } })
              }
            >
              {say(help)}
            </Switch>
          ))}
        </div>
      )}
    </fieldset>
  );
}
