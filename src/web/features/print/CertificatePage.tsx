import { Award, Play } from 'lucide-react';
import say from '#words/certificate';
import { STAGES, type Stage, stageWords } from '../../../course/outline.ts';
import { badgeWonAt, wayToBadge } from '../../../learner/rewards.ts';
import { LADDER, STOCKFISH } from '../../../opponents/ladder.ts';
import { locale } from '../../../words/language.ts';
import { useSignal } from '../../host/signal.ts';
import { Badge } from '../../kit/art/Badge.tsx';
import { Face } from '../../kit/art/Face.tsx';
import { Portrait } from '../../kit/art/Portrait.tsx';
import { LinkButton } from '../../kit/Button.tsx';
import { Desk } from '../../kit/Desk.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { NotFound } from '../../kit/Message.tsx';
import { lessonPath, SHELF_PATH } from '../../routes.ts';
import { profile } from '../../storage/profile.ts';
import { useProgress } from '../../storage/progress.ts';
import styles from './Certificate.module.css';
import { Border, Laurel } from './CertificateFrame.tsx';

const GARDEN = LADDER.filter((it) => it !== STOCKFISH);

/** A name with more letters than this is set smaller. */
const SHORT_NAME = 14;

function Certificate({ stage, wonAt }: { stage: Stage; wonAt: number }) {
  const learner = useSignal(profile);
  const { name = '' } = learner;
  const { title, badge } = stageWords(stage);
  const date = new Date(wonAt).toLocaleDateString(locale(), {
    dateStyle: 'long',
  });
  return (
    <article className={styles.paper}>
      <Border className={styles.border} />
      <div className={styles.words}>
        <h2>{say('heading')}</h2>
        <p className={styles.stage}>
          {say('stage', { number: STAGES.indexOf(stage) + 1, title })}
        </p>
        <div className={styles.medal}>
          <Laurel className={styles.laurel} />
          <Badge stage={stage.id} isEarned />
        </div>
        <h3>{badge}</h3>
        <p className={styles.awarded}>{say('awarded-to')}</p>
        <p
          className={styles.name}
          data-long={name.length > SHORT_NAME}
          data-blank={!name}
        >
          <Portrait learner={learner} />
          <bdi>{name}</bdi>
        </p>
        <p className={styles.can}>{say('can', { stage: stage.id })}</p>
        <dl>
          <div>
            <dt>{say('date')}</dt>
            <dd>{date}</dd>
          </div>
          <div>
            <dt>{say('signed')}</dt>
            <dd />
          </div>
        </dl>
        <div className={styles.garden}>
          {GARDEN.map(({ id }, nth) => (
            <Face key={id} opponent={id} mood={nth % 2 ? 'calm' : 'glad'} />
          ))}
        </div>
      </div>
    </article>
  );
}

export default function CertificatePage(props: { params: { id?: string } }) {
  const progress = useProgress();
  const stage = STAGES.find(({ id }) => id === props.params.id);
  if (!stage) return <NotFound />;
  const wonAt = badgeWonAt(progress, stage);
  if (wonAt === undefined) {
    return (
      <Empty
        picture={<Badge stage={stage.id} isEarned={false} />}
        {...say('not-won', stageWords(stage))}
        isPage
      >
        <LinkButton
          href={lessonPath(wayToBadge(progress, stage).id)}
          look="primary"
          icon={Play}
        >
          {say('go-on')}
        </LinkButton>
        <LinkButton href={SHELF_PATH} icon={Award}>
          {say('back')}
        </LinkButton>
      </Empty>
    );
  }
  return (
    <Desk
      title={say('title')}
      about={say('about')}
      back={{ href: SHELF_PATH, label: say('back') }}
    >
      <Certificate stage={stage} wonAt={wonAt} />
    </Desk>
  );
}
