import { Check } from 'lucide-react';
import { useLocation } from 'wouter';
import say from '#words/class';
import { grouped } from '../../../../club/codes.ts';
import type { Card, Classroom } from '../../../../club/views.ts';
import { sentences } from '../../../../words/sentences.ts';
import { ConfirmButton } from '../../../club/Confirm.tsx';
import { Desk, Wordmark } from '../../../kit/Desk.tsx';
import { Marked } from '../../../kit/Marked.tsx';
import paper from '../../../kit/Print.module.css';
import { inPages } from '../../../kit/pages.ts';
import { CLUB_PATH, cardPath, isLoopback } from '../../../routes.ts';
import { QrCode } from '../QrCode.tsx';
import { useVisit } from '../visit.ts';
import styles from './Cards.module.css';
import { putAway } from './kept-cards.ts';
import { sectionPath } from './section.ts';

const ON_A_PAGE = 8;

const SERVE_TO_ALL = 'adoube serve --host 0.0.0.0';

function SignInCard({ card, of }: { card: Card; of: string }) {
  const { addressOf } = useVisit();
  const { name, code } = card;
  return (
    <li className={styles.card}>
      <QrCode
        text={addressOf(cardPath(code))}
        label={say('card-picture', { name })}
      />
      <div>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p>
          <bdi>{of}</bdi>
        </p>
        <code translate="no">{grouped(code)}</code>
      </div>
      <p className={styles.how}>
        <Marked parts={say('use-card', { address: addressOf(CLUB_PATH) })} />
      </p>
      <p className={styles.care}>
        {say('keep-card')} <Wordmark />
      </p>
    </li>
  );
}

export function Cards(props: { classroom: Classroom; cards: readonly Card[] }) {
  const { classroom, cards } = props;
  const [, navigate] = useLocation();
  const isPrivate = isLoopback(new URL(useVisit().addressOf('/')).hostname);
  const back = sectionPath(classroom.id, 'pupils');

  async function finish(): Promise<void> {
    navigate(back, { replace: true });
    putAway(cards);
  }

  return (
    <Desk
      title={say('cards-for', classroom)}
      about={sentences(
        say('print-now'),
        isPrivate && say('only-here', { command: SERVE_TO_ALL }),
      )}
      back={{ href: back, label: say('to-class') }}
      controls={
        <ConfirmButton {...say('put-away')} icon={Check} work={finish} />
      }
    >
      {inPages(cards, ON_A_PAGE).map((page) => (
        <section key={page[0]?.id} className={paper.page}>
          <ul className={styles.cards}>
            {page.map((card) => (
              <SignInCard key={card.id} card={card} of={classroom.name} />
            ))}
          </ul>
        </section>
      ))}
    </Desk>
  );
}
