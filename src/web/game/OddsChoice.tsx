import say from '#words/game-options';
import { ODDS } from '../../play/odds.ts';
import { Menu } from '../kit/Menu.tsx';
import { useShowsRatings } from '../storage/use-settings.ts';

export interface Odds {
  readonly giver: 'me' | 'them';
  readonly role: (typeof ODDS)[number];
}

const ALL: Odds[] = (['them', 'me'] as const).flatMap((giver) =>
  ODDS.map((role) => ({ giver, role })),
);

const keyOf = ({ giver, role }: Odds): string => `${giver}-${role}`;

export function OddsChoice(props: {
  odds: Odds | undefined;
  onChange(odds: Odds | undefined): void;
}) {
  return (
    <Menu
      label={say('odds', { showsRatings: useShowsRatings() })}
      options={[
        ['', say('no-odds')],
        ...ALL.map((it) => [keyOf(it), say('odds-of', it)] as const),
      ]}
      value={props.odds ? keyOf(props.odds) : ''}
      onChange={(key) => props.onChange(ALL.find((it) => keyOf(it) === key))}
    />
  );
}
