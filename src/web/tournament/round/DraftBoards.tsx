// The boards of a round that has not started, with names to press for a swap.
import { ArrowLeftRight, Grid2x2, TabletSmartphone } from 'lucide-react';
import type { PropsWithChildren } from 'react';
import say from '#words/tournament';
import {
  isSwiss,
  nameOf,
  type Pairing,
} from '../../../club/tournament/tournament.ts';
import { Trouble } from '../../club/Request.tsx';
import { Button, IconButton } from '../../kit/Button.tsx';
import styles from '../BoardRow.module.css';
import { BoardList, ByeRow, Row, Side } from '../BoardRow.tsx';
import type { RoundProps } from '../host.ts';
import { useFinder } from '../use-finder.tsx';
import { useSaving } from '../use-saving.ts';

interface Props extends RoundProps {
  maySwap: boolean;
  /** The first of two to swap. */
  chosen: string | undefined;
  press(id: string): void;
  swap(player: string, other: string): void;
}

function PlaceButton({ host, number, board }: RoundProps & { board: Pairing }) {
  const at = { round: number, white: board.white, black: board.black };
  const { value, save, trouble } = useSaving(board.isOnScreens, (isOnScreens) =>
    host.change({ type: 'place', ...at, isOnScreens }),
  );
  return (
    <>
      <Button
        icon={value ? TabletSmartphone : Grid2x2}
        data-place
        onClick={() => save(!value)}
      >
        {say('placed', { isOnScreens: value })}
      </Button>
      <Trouble>{trouble}</Trouble>
    </>
  );
}

function Seat(props: PropsWithChildren<Props & { id: string }>) {
  const { id, chosen, press, children } = props;
  if (!props.maySwap) return children;
  return (
    <Button aria-pressed={id === chosen} onClick={() => press(id)}>
      {children}
    </Button>
  );
}

function Sides({
  board: { white, black },
  ...props
}: Props & { board: Pairing }) {
  const { tournament } = props.host;
  return (
    <div className={styles.sides}>
      <Seat {...props} id={white}>
        <Side color="white" name={nameOf(tournament, white)} />
      </Seat>
      {isSwiss(tournament) && (
        <IconButton
          icon={ArrowLeftRight}
          label={say('turn', { name: nameOf(tournament, black) })}
          onClick={() => props.swap(white, black)}
        />
      )}
      <Seat {...props} id={black}>
        <Side color="black" name={nameOf(tournament, black)} />
      </Seat>
    </div>
  );
}

export function DraftBoards(props: Props) {
  const { tournament, club } = props.host;
  const { boards, bye } = props.round;
  const finder = useFinder(2 * boards.length);
  const isFound = (id: string) => finder.isFound(nameOf(tournament, id));
  return (
    <>
      {finder.field}
      <BoardList>
        {boards.map(
          (board, i) =>
            [board.white, board.black].some(isFound) && (
              <Row key={i} board={i + 1}>
                <Sides {...props} board={board} />
                {club && <PlaceButton {...props} board={board} />}
              </Row>
            ),
        )}
        {bye && (
          <ByeRow>
            <Seat {...props} id={bye}>
              <bdi>{nameOf(tournament, bye)}</bdi>
            </Seat>
          </ByeRow>
        )}
      </BoardList>
    </>
  );
}
