import { readFileSync, writeFileSync } from 'node:fs';
import { readShipped } from '../../src/course/puzzles/shipped.ts';
import { expect, test } from './fixtures.ts';

const PUZZLES = readShipped(readFileSync('content/puzzles.csv', 'utf8'));

const game = (white) =>
  `[White "${white}"]\n[Black "Bo"]\n\n1. e4 e5 2. Nf3 1-0\n\n`;

test('a lesson', async ({ user }) => {
  await user.open('/');
  await user.press('No, teach me');
  await user.press('Someone older');
  await user.move('d2f4');
  await user.sees('Rooks move in straight lines');
  await user.move('d2d6');
  await user.sees('You made your first chess move!');
  await user.press('Next');
  await user.sees('so this takes two');
  await user.reload();
  await user.sees('so this takes two');
  await user.drag('b2', 'b6');
  await user.seesOn('b6', /rook/);
});

test('a puzzle', async ({ user }) => {
  await user.open('/practice/puzzles/fork');
  await user.sees(/(White|Black) to move/);
  const address = await user.address();
  const { moves } = PUZZLES.find(({ id }) => address.endsWith(id));
  await user.reload();
  for (let ply = 0; ply < moves.length; ply += 2) {
    await user.seesOn(moves[ply].slice(0, 2), /empty/);
    await user.move(moves[ply + 1]);
  }
  await user.sees('Solved: a fork');
  const [rating] = await user.sees(/Your rating: (?!200)\d+/);
  await user.press('Next');
  await user.reload();
  await user.sees(rating);
});

test('a game against Pip', async ({ user }) => {
  await user.start('Pip');
  await user.move('e2e3');
  const played = await user.moves(2);
  await user.reload();
  expect(await user.moves(2)).toEqual(played);
  await user.type('d3');
  await user.moves(4);
  await user.press('Resign');
  await user.press('Yes, resign');
  await user.sees('Review the game');
  await user.reload();
  await user.sees('Review the game');
});

test('a review', async ({ user }) => {
  await user.open('/games');
  await user.press('Import games');
  await user.fill('Paste or type', '1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1');
  await user.press('Import this text');
  await user.sees('Added 1 game');
  await user.press('Review');
  await user.press('White');
  await user.press('Skip this');
  await user.sees('can take your queen');
  await user.reload();
  await user.sees('can take your queen');
  await user.sees('You played White');
});

test('an import, a backup and its restoring', async ({ user }, info) => {
  writeFileSync(info.outputPath('games.pgn'), game('Zoë'));
  await user.open('/games');
  await user.press('Import games');
  await user.upload('Choose a file', info.outputPath('games.pgn'));
  await user.sees('Added 1 game');
  await user.reload();
  await user.sees('Zoë – Bo');

  await user.emptyDownloads();
  await user.press('Make a backup');
  const backup = await user.downloaded(/^adoube-backup.*json$/);
  await user.press('Delete Zoë – Bo');
  await user.sees('No games yet');
  await user.reload();
  await user.sees('No games yet');
  await user.upload('Restore a backup', backup);
  await user.sees('Restored 1 game');
  await user.reload();
  await user.press('Zoë – Bo');
  expect(await user.moves(3)).toEqual(['1. e4', 'e5', '2. Nf3']);
});

async function join(user, name) {
  await user.fill('Pick a name', name);
  await user.press('Join');
  await user.press('I have written it down');
}

test('a club game', async ({ user: ada, friend: ben }) => {
  await ada.open('/club');
  await join(ada, 'Ada');
  for (const name of ['Invite a friend', 'White', 'Make the invitation'])
    await ada.press(name);
  await ben.open(await ada.read('Or send them this link'));
  await join(ben, 'Ben');
  await ben.press('Yes, let’s play');

  for (const [ply, move] of ['f2f3', 'e7e5', 'g2g4', 'd8h4'].entries()) {
    const player = ply % 2 ? ben : ada;
    if (ply === 2) await player.reload();
    await player.moves(ply);
    await player.move(move);
    await player.moves(ply + 1);
  }
  await ben.sees('Checkmate! You win');
  await ada.reload();
  await ada.sees('Checkmate!');
});
