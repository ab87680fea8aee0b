import { Award, Presentation, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import common from '#words/common';
import say from '#words/wall';
import { ButtonRow, LinkButton } from '../../kit/Button.tsx';
import type { HostProps } from '../host.ts';
import type { ChartName } from './charts.ts';

/** From a tab to the same thing on the projector and on paper. */
export function WallLinks(
  props: HostProps & { chart: ChartName; round?: number; children?: ReactNode },
) {
  const { path } = props.host;
  const round = props.round ? `&round=${props.round}` : '';
  return (
    <ButtonRow>
      {props.children}
      <LinkButton href={`${path}/wall?show=${props.chart}`} icon={Presentation}>
        {say('projector')}
      </LinkButton>
      <LinkButton
        href={`${path}/paper?show=${props.chart}${round}`}
        icon={Printer}
      >
        {common('print')}
      </LinkButton>
      {props.chart === 'standings' && (
        <LinkButton href={`${path}/certificates`} icon={Award}>
          {say('certificates')}
        </LinkButton>
      )}
    </ButtonRow>
  );
}
