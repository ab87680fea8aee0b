import { act, judgeMove, replayGame, SQUARES, unwrap } from 'adoube/rules';
import { expect, test } from 'vitest';
import { at, playOn } from '../../../packages/rules/test/positions.ts';
import { shortOf } from '../../coach/short-words.ts';
import { isUnfit } from '../../course/test/short.ts';
import { createRecord } from '../../play/new-record.ts';
import { remarkOn } from './remarks.ts';
import { tellRemark } from './tell-remark.ts';

const FERN = { kind: 'computer', opponent: 'human-800' };
const FRIEND = { kind: 'friend' };
const WHITE = { color: 'white' };

function tableAfter(moves, setup = {}, ...actions) {
  const record = createRecord(
    { ...WHITE, against: FERN, ...setup },
    { id: 'g' },
    0,
  );
  const start = unwrap(replayGame(record.log));
  const played = moves ? playOn(start, moves) : start;
  const game = actions.reduce((it, action) => unwrap(act(it, action)), played);
  return { record, game };
}

const remark = (state, player = {}) =>
  remarkOn(state, { ...WHITE, ...player }, true);
const alerted = (kind, facts?) => ({ alert: { kind, ...facts } });
const ruling = (kind) => ({ kind: 'ruled', ruling: { kind } });

test.each([
  ['', {}, { kind: 'to-move', pointer: 'how-to-begin' }],
  ['', { touchMove: true }, { kind: 'to-move', pointer: 'touch-move' }],
  ['e4', {}, { kind: 'waiting', last: { san: 'e4' } }],
  ['e4', { against: FRIEND }, { kind: 'to-move', turn: 'black' }],
  ['e4 f5 Qh5', {}, ruling('check')],
  ['e4 f5 Qh5', { isUnaided: true }, { kind: 'waiting', hidesCheck: true }],
  ['f3 e5 g4 Qh4', {}, ruling('checkmate')],
])('after "%s" with %j', (moves, setup, point) => {
  expect(remark(tableAfter(moves, setup)).point).toMatchObject(point);
});

const GUIDED = { isGuided: true };

test.each([
  ['e4 e5', { kind: 'to-move', pointer: { kind: 'develop' } }],
  ['e4 e5 Qh5 b6 Qxh7 d5', alerted('attacked', { victim: { role: 'queen' } })],
  ['e4 e5 a3 Bc5 b3 Qh4', alerted('mate-threat')],
  ['e4 e5 Bc4 a6 Qh5 a5', alerted('can-mate')],
  ['e4 e5 Nf3 Qh4', alerted('can-take')],
  // The queen to be had outweighs the knight in danger.
  ['Nf3 e5 a3 e4 a4 Qh4', alerted('can-take')],
  ['a3 h5 a4 h4 a5 h3 a6 hxg2', alerted('promotion-threat')],
  ['e4 e5 d3 Bb4', ruling('check')],
])('a guided game after %s', (moves, point) => {
  expect(remark(tableAfter(moves, GUIDED)).point).toMatchObject(point);
});

test('an attacker that can be taken for nothing is a chance, not a threat', () => {
  const position = at('4k3/8/8/6b1/8/8/7P/2B3K1 w - -');
  const { point } = remark(tableAfter('', { ...GUIDED, position }));
  expect(point).toMatchObject(alerted('can-take'));
});

test('two pieces in danger are both shown', () => {
  const position = at('B1q1k3/8/8/8/8/7N/8/4K3 w - -');
  const told = tellRemark(remark(tableAfter('', { ...GUIDED, position })));
  expect(told.sketch.squares.toSorted()).toEqual(['a8', 'h3']);
  expect(told.words.text).toMatch(/^Your .* and .* are in danger/);
});

test('a warning stays while a piece is in hand, and is for a guided game alone', () => {
  const moves = 'e4 e5 Qh5 g6';
  const state = tableAfter(moves, GUIDED);
  const held = state.game.position.board.pieceAt('g1');
  expect(tellRemark(remark(state, { held })).sketch.arrows).toEqual([
    { from: 'g6', to: 'h5' },
  ]);
  expect(remark(tableAfter(moves)).point.kind).toBe('to-move');
});

test('no refusal hides that a press is owed', () => {
  const state = tableAfter(
    '',
    { ownPress: true },
    { type: 'move', move: 'e4' },
  );
  const refused = (kind) =>
    remark(state, { activity: { kind: 'refused', refusal: { kind } } });
  expect(refused('out-of-turn')).toMatchObject({
    point: { kind: 'press-owed', movedAgain: true },
    asks: 'press',
  });
  expect(refused('unreadable')).toMatchObject({
    point: ruling('unreadable'),
    asides: [{ kind: 'press-owed' }],
    asks: 'press',
  });
});

test('an offer leads the card, and what it displaces keeps its marks', () => {
  const offer = { type: 'offer', color: 'black' };
  const state = tableAfter('e4 e5', {}, offer);
  const held = state.game.position.board.pieceAt('g1');
  expect(remark(state, { held })).toMatchObject({
    point: ruling('draw-offered'),
    asides: [ruling('how-it-moves')],
    drawn: ruling('how-it-moves'),
    asks: 'answer',
  });
});

test('a young learner hears nothing of an offer, and their move declines it', () => {
  const offer = { type: 'offer', color: 'black' };
  const reply = { type: 'move', move: 'Nf3' };
  const offered = remark(tableAfter('e4 e5', {}, offer), { isYoung: true });
  expect(offered).toMatchObject({ point: { kind: 'to-move' }, asides: [] });
  expect(offered.asks).toBeUndefined();
  const moved = tableAfter('e4 e5', {}, offer, reply);
  expect(moved.game.offer).toBeUndefined();
  expect(remark(moved, { isYoung: true }).point.kind).toBe('waiting');
});

test('the computer says whether it declines a draw because it is ahead', () => {
  const declined = (moves) =>
    remark(
      tableAfter(
        moves,
        {},
        { type: 'offer', color: 'white' },
        { type: 'decline', color: 'black' },
      ),
    ).point;
  expect(declined('e4 e5 Nf3')).toMatchObject({
    kind: 'plays-on',
    isAhead: false,
  });
  expect(declined('e4 d5 a3 dxe4 h3')).toMatchObject({
    kind: 'plays-on',
    isAhead: true,
  });
});

test.each([
  ['e4 d5 exd5', 'White pawn from e4 to d5, takes the pawn.'],
  ['e4 f5 Qh5', 'White queen from d1 to h5, check.'],
  ['f3 e5 g4 Qh4', 'Black queen from d8 to h4, checkmate.'],
  ['Nf3 a6 g3 a5 Bg2 a4 O-O', 'White castles kingside.'],
  [
    'a4 b5 axb5 a6 bxa6 h6 a7 h5 axb8=Q',
    'White pawn from a7 to b8, takes the knight, becomes a queen.',
  ],
])('looking back at %s', (moves, text) => {
  const state = tableAfter(moves);
  const activity = { kind: 'looking-back', ply: state.game.plies.length };
  expect(tellRemark(remark(state, { activity })).words.text).toBe(text);
});

test.each([
  '',
  'e4 e5 Qh5 g6',
  'e4 e5 d4 Bb4',
  'e4 a6 e5 d5',
  'e4 e5 Bc4 a6 Qh5 a5',
])(
  'after "%s", a young learner’s card is one short sentence, whatever is touched or tried',
  (moves) => {
    const state = tableAfter(moves, GUIDED);
    const { position } = state.game;
    const players = position.board.pieces().flatMap((held) => [
      { held },
      ...SQUARES.flatMap((to) => {
        const { error: refusal } = judgeMove(position, {
          from: held.square,
          to,
        });
        return refusal ? { activity: { kind: 'refused', refusal } } : [];
      }),
    ]);
    const cards = [{}, ...players].map((player) => {
      const { words, asides } = tellRemark(remark(state, player));
      return shortOf(words, asides);
    });
    expect([...new Set(cards)].filter(isUnfit)).toEqual([]);
  },
);
