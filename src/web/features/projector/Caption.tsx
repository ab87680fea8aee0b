import type { ReactNode } from 'react';
import { describeScene } from '../../../exercise/describe-scene.ts';
import { pliesShown } from '../../../exercise/exhibit.ts';
import type { Picture } from '../../../teach/slides/pictures.ts';
import { Sightings } from '../../board/Sightings.tsx';
import { ExhibitBar } from '../../exercise/exhibits/ExhibitBar.tsx';
import { SquareNames } from '../../kit/SquareNames.tsx';
import { CARD_WORDS } from '../../kit/Title.tsx';
import { useLetters } from '../../storage/use-letters.ts';
import styles from './Caption.module.css';

/** The whole score is in view, since the clicker steps through it. */
function Exhibits({ scene: { exhibit, board, orientation } }: Picture) {
  if (!exhibit) return null;
  const { score, compared } = exhibit;
  const whole = score && { ...score, isToPlay: true };
  return (
    <div className={styles.exhibit}>
      <ExhibitBar
        exhibit={{ ...exhibit, score: whole }}
        plies={score ? pliesShown(score, board) : 0}
        visit={() => undefined}
      />
      {compared && <Sightings {...compared} orientation={orientation} />}
    </div>
  );
}

interface Props {
  picture: Picture;
  isHidden: boolean;
  children: ReactNode;
}

export function Caption({ picture, isHidden, children }: Props) {
  const { label, tone, headline, san, text, options, scene, spoken } = picture;
  const { spell } = useLetters();
  return (
    <div id={CARD_WORDS} role="status" className={styles.caption}>
      {!isHidden && (
        <>
          {label && (
            <p className={styles.label} data-tone={tone}>
              {label}
            </p>
          )}
          {headline && (
            <h2>
              {headline} {san && <small>{spell(san)}</small>}
            </h2>
          )}
          {text && (
            <p className={styles.text}>
              <SquareNames text={text} />
            </p>
          )}
          {options && (
            <ul className={styles.options}>
              {options.map((it) => (
                <li key={it}>{it}</li>
              ))}
            </ul>
          )}
          {children}
          <Exhibits {...picture} />
        </>
      )}
      {!label && (
        <p className="visually-hidden">{describeScene(scene, spoken)}</p>
      )}
    </div>
  );
}
