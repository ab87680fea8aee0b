// A tournament as a club stores and sends it. An all-play-all may have 1,770
// boards, so each is a short row, with its players' places in the list.
import type { Outcome, Pairing, Round, Tournament } from './tournament.ts';

type Row = readonly [
  white: number,
  black: number,
  result: Outcome | null,
  isOnScreens: number,
  gameId: string | null,
  isLive: number,
];

export interface Packed extends Omit<Tournament, 'rounds'> {
  readonly rounds: readonly (Omit<Round, 'boards'> & { boards: Row[] })[];
}

export function packed(tournament: Tournament): Packed {
  const places = new Map(tournament.players.map(({ id }, i) => [id, i]));
  const rowOf = (board: Pairing): Row => [
    places.get(board.white) ?? -1,
    places.get(board.black) ?? -1,
    board.result,
    Number(board.isOnScreens),
    board.gameId ?? null,
    Number(!!board.isLive),
  ];
  const rounds = tournament.rounds.map((round) => ({
    ...round,
    boards: round.boards.map(rowOf),
  }));
  return { ...tournament, rounds };
}

export function unpacked(tournament: Packed): Tournament {
  const idAt = (place: number) => tournament.players[place]?.id ?? '';
  function boardOf(row: Row): Pairing {
    const [white, black, result, isOnScreens, gameId, isLive] = row;
    return {
      white: idAt(white),
      black: idAt(black),
      result,
      isOnScreens: !!isOnScreens,
      gameId: gameId ?? undefined,
      isLive: !!isLive,
    };
  }
  const rounds = tournament.rounds.map((round) => ({
    ...round,
    boards: round.boards.map(boardOf),
  }));
  return { ...tournament, rounds };
}
