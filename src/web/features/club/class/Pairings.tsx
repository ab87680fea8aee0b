import { Trash2 } from 'lucide-react';
import say from '#words/class';
import { describeTerms } from '../../../../club/match/wording.ts';
import type { Board, Round } from '../../../../club/views.ts';
import { sentences } from '../../../../words/sentences.ts';
import { ConfirmButton } from '../../../club/Confirm.tsx';
import { call } from '../../../host/club.ts';
import { Marked } from '../../../kit/Marked.tsx';
import { Note } from '../../../kit/Note.tsx';
import { BoardList, BoardRow, ByeRow } from '../../../tournament/BoardRow.tsx';

interface Props {
  round: Round;
  refresh(): Promise<void>;
}

function Pairing({ round, refresh, ...pairing }: Props & Board) {
  const { board, white, black } = pairing;
  if (!black)
    return (
      <ByeRow>
        <Marked parts={say('sits-out', white)} />
      </ByeRow>
    );
  return (
    <BoardRow
      {...{ ...pairing, black }}
      onResult={(result) =>
        call('setResult', { roundId: round.id, board, result }).then(refresh)
      }
      onReplay={(gameId) =>
        call('replayBoard', { roundId: round.id, board, gameId }).then(refresh)
      }
    />
  );
}

export function Pairings({ round, refresh }: Props) {
  const { id: roundId, number, boards, terms } = round;
  const isOnScreens = boards.some(({ gameId }) => gameId);
  return (
    <>
      <Note>{say(isOnScreens ? 'on-screens' : 'on-wood')}</Note>
      <BoardList>
        {boards.map((board) => (
          <Pairing key={board.board} {...{ ...board, round, refresh }} />
        ))}
      </BoardList>
      {isOnScreens && <Note>{sentences(...describeTerms(terms))}</Note>}
      <div>
        <ConfirmButton
          {...say('delete-round', { number })}
          icon={Trash2}
          work={() => call('deleteRound', { roundId }).then(refresh)}
        />
      </div>
    </>
  );
}
