import { Check } from 'lucide-react';
import { useId } from 'react';
import say from '#words/kit';
import { nameOfLearner, nameOfPicture } from '../../../learner/learner.ts';
import {
  openPictures,
  PICTURES,
  type Picture,
  pictureOf,
} from '../../../learner/picture.ts';
import { isSameName } from '../../../text/names.ts';
import { useSignal } from '../../host/signal.ts';
import { changeSettings, learners, profile } from '../../storage/profile.ts';
import { PictureRadio } from '../PictureRadio.tsx';
import styles from './PicturePicker.module.css';
import { Animal } from './Portrait.tsx';

interface Props {
  value: Picture;
  /** The rest keep their places, but cannot be chosen. */
  open: readonly Picture[];
  onChange(picture: Picture): void;
}

export function PictureChoices({ value, open, onChange }: Props) {
  const name = useId();
  return (
    <fieldset className={styles.picker}>
      <legend>{say('pick-picture')}</legend>
      <div>
        {PICTURES.map((picture) => (
          <PictureRadio
            key={picture}
            picture={<Animal picture={picture} />}
            name={name}
            aria-label={nameOfPicture(picture)}
            checked={picture === value}
            disabled={picture !== value && !open.includes(picture)}
            // Unlike a change, it also comes from the one that is ticked already.
            onClick={() => onChange(picture)}
            readOnly
          >
            {picture === value && <Check />}
          </PictureRadio>
        ))}
      </div>
    </fieldset>
  );
}

/** Changes the current learner's picture. */
export function PicturePicker() {
  const current = useSignal(profile);
  const others = useSignal(learners).filter(({ id }) => id !== current.id);
  const makesNamesake = (picture: Picture) =>
    !current.name &&
    others.some((it) => isSameName(nameOfLearner(it), nameOfPicture(picture)));
  return (
    <PictureChoices
      value={pictureOf(current)}
      open={openPictures(others).filter((it) => !makesNamesake(it))}
      onChange={(picture) => changeSettings({ picture })}
    />
  );
}
