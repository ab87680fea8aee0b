import { Award, Play } from 'lucide-react';
import say from '#words/certificate';
import { STAGES, stageWords } from '../../../course/outline.ts';
import { badgeWonAt, wayToBadge } from '../../../learner/rewards.ts';
import { useSignal } from '../../host/signal.ts';
import { Badge } from '../../kit/art/Badge.tsx';
import { Portrait } from '../../kit/art/Portrait.tsx';
import { LinkButton } from '../../kit/Button.tsx';
import { Desk } from '../../kit/Desk.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { NotFound } from '../../kit/Message.tsx';
import { lessonPath, SHELF_PATH } from '../../routes.ts';
import { profile } from '../../storage/profile.ts';
import { useProgress } from '../../storage/progress.ts';
import { badgeAward, Certificate } from '../../teach/Certificate.tsx';

export default function CertificatePage(props: { params: { id?: string } }) {
  const [progress, learner] = [useProgress(), useSignal(profile)];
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
      <Certificate
        award={badgeAward(stage, wonAt)}
        name={learner.name ?? ''}
        portrait={<Portrait learner={learner} />}
      />
    </Desk>
  );
}
