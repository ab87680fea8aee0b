import { useLocation } from 'wouter';
import { grouped } from '../../../club/codes.ts';
import type { Card, Classroom } from '../../../club/views.ts';
import { Desk } from '../../print/Desk.tsx';
import paper from '../../print/Print.module.css';
import { CLUB_PATH, cardPath } from '../paths.ts';
import { QrCode } from '../QrCode.tsx';
import { useVisit } from '../visit.ts';
import styles from './Cards.module.css';
import { ConfirmButton } from './Confirm.tsx';
import { putAway } from './kept-cards.ts';
import { sectionPath } from './section.ts';

const ON_A_PAGE = 8;

const inPages = (cards: readonly Card[]) =>
  Array.from({ length: Math.ceil(cards.length / ON_A_PAGE) }, (_, page) =>
    cards.slice(page * ON_A_PAGE, (page + 1) * ON_A_PAGE),
  );

function SignInCard({ card, of }: { card: Card; of: string }) {
  const { addressOf } = useVisit();
  const { name, code } = card;
  return (
    <li className={styles.card}>
      <div className={styles.who}>
        <h2 dir="auto">{name}</h2>
        <p dir="auto">{of}</p>
      </div>
      <QrCode text={addressOf(cardPath(code))} label={`QR code for ${name}`} />
      <div className={styles.how}>
        <p>Scan the square, or go to</p>
        <p className={styles.address}>{addressOf(CLUB_PATH)}</p>
        <p>and type your code:</p>
        <code>{grouped(code)}</code>
      </div>
      <p className={styles.care}>
        Keep this card to yourself. Your teacher can see your games and lessons.
      </p>
    </li>
  );
}

export function Cards(props: { classroom: Classroom; cards: readonly Card[] }) {
  const { classroom, cards } = props;
  const [, navigate] = useLocation();
  const back = sectionPath(classroom.id, 'pupils');

  async function finish(): Promise<void> {
    navigate(back, { replace: true });
    putAway(cards);
  }

  return (
    <Desk
      title={`Cards for ${classroom.name}`}
      about="Print these now, and cut along the lines. The club does not keep the codes: they stay in this tab until you put them away or close it."
      back={{ href: back, label: 'Back to the class' }}
      controls={
        <ConfirmButton
          label="Put the cards away"
          title="Are they printed?"
          action="Yes, put them away"
          work={finish}
        >
          These codes cannot be shown again. If a card is lost, you can make a
          new one.
        </ConfirmButton>
      }
    >
      {inPages(cards).map((page) => (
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
