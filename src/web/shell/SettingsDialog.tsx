// It opens over the page, so that a game or a lesson goes on beneath it.
import { Grid2x2, Palette, Speech, WifiOff } from 'lucide-react';
import say from '#words/settings';
import { LETTERS, USUAL_LETTERS } from '../../play/letters.ts';
import { Backup } from '../backup/Backup.tsx';
import { Switch } from '../kit/Choices.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Menu } from '../kit/Menu.tsx';
import { Note } from '../kit/Note.tsx';
import { OfflineNote } from '../kit/OfflineNote.tsx';
import { Panel } from '../kit/Panel.tsx';
import { changeSettings } from '../storage/profile.ts';
import { useSettings } from '../storage/use-settings.ts';
import styles from './Settings.module.css';

const THEMES = ['system', 'light', 'dark'] as const;

const spellings = () =>
  Object.entries(LETTERS).map(
    ([name, letters]) =>
      [
        name,
        say('spelling', {
          language: name.replace(/ .*/, ''),
          letters: [...letters].join(' '),
        }),
      ] as const,
  );

function Choices() {
  const {
    theme,
    dots,
    sound,
    hidesCoordinates,
    isYoung = false,
    letters = USUAL_LETTERS,
  } = useSettings();
  return (
    <>
      <Panel title={say('look')} icon={Palette}>
        <Menu<string>
          label={say('theme')}
          options={THEMES.map((it) => [it, say(`theme-${it}`)])}
          value={theme ?? 'system'}
          onChange={(theme) => changeSettings({ theme })}
        />
        <Switch isOn={sound} onChange={(sound) => changeSettings({ sound })}>
          {say('sound')}
        </Switch>
      </Panel>
      <Panel title={say('reading')} icon={Speech}>
        <Switch
          isOn={isYoung}
          onChange={(isYoung) => changeSettings({ isYoung })}
        >
          {say('young')}
        </Switch>
        <Note>{say('young-note')}</Note>
      </Panel>
      <Panel title={say('board')} icon={Grid2x2}>
        <div>
          <Switch isOn={dots} onChange={(dots) => changeSettings({ dots })}>
            {say('dots')}
          </Switch>
          <Switch
            isOn={!hidesCoordinates}
            onChange={(isOn) => changeSettings({ hidesCoordinates: !isOn })}
          >
            {say('coordinates')}
          </Switch>
        </div>
        <Menu
          label={say('letters')}
          options={spellings()}
          value={letters}
          onChange={(letters) => changeSettings({ letters })}
        />
        <Note>{say('letters-note')}</Note>
      </Panel>
    </>
  );
}

export default function SettingsDialog(props: {
  onRestored(): void;
  onClose(): void;
}) {
  return (
    <Dialog
      title={say('title')}
      className={styles.dialog}
      onClose={props.onClose}
    >
      {() => (
        <>
          <Choices />
          <Backup onRestored={props.onRestored} />
          <Panel title={say('offline')} icon={WifiOff}>
            <p>
              <OfflineNote />
            </p>
          </Panel>
        </>
      )}
    </Dialog>
  );
}
