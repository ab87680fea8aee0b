// The few things that players can say to each other.

import type { Color } from 'adoube/rules';
import type { LucideIcon } from 'lucide-react';
import {
  Clover,
  DoorOpen,
  Hand,
  Handshake,
  Heart,
  MessageCircle,
  ThumbsUp,
} from 'lucide-react';
import say from '#words/club-game';
import type { Match } from '../../../../club/match/match.ts';
import { PHRASES, type Phrase } from '../../../../club/match/phrases.ts';
import { tellPhrase } from '../../../../club/match/wording.ts';
import { Button, ButtonRow } from '../../../kit/Button.tsx';
import { Fold } from '../../../kit/Panel.tsx';
import styles from '../Club.module.css';

/** The last thing that each player said, the later one last. */
export function Said({ match, you }: { match: Match; you: Color }) {
  const said = match.notes.filter((it) => it.type === 'say');
  const latest = said.filter(
    (it) => it === said.findLast(({ color }) => color === it.color),
  );
  return (
    <div aria-live="polite" className={styles.said}>
      {latest.map(({ color, phrase }) => (
        <p key={color}>
          <strong>
            <bdi>
              {color === you ? say('speaker-you') : match.players[color].name}
            </bdi>
            :
          </strong>{' '}
          {tellPhrase(phrase)}
        </p>
      ))}
    </div>
  );
}

const ICONS: Record<Phrase, LucideIcon> = {
  hello: Hand,
  luck: Clover,
  nice: ThumbsUp,
  thanks: Heart,
  good: Handshake,
  bye: DoorOpen,
};

export function Phrases({ onSay }: { onSay(phrase: Phrase): void }) {
  return (
    <Fold title={say('say-something')} icon={MessageCircle}>
      <ButtonRow>
        {PHRASES.map((phrase) => (
          <Button
            key={phrase}
            icon={ICONS[phrase]}
            onClick={() => onSay(phrase)}
          >
            {tellPhrase(phrase)}
          </Button>
        ))}
      </ButtonRow>
    </Fold>
  );
}
