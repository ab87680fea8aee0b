import { act, describePiece, judgeMove, opposite, SQUARES } from 'adoube/rules';
import { expect, test } from 'vitest';
import { situationOf } from '../../exercise/setup.ts';
import { lessonOf } from '../course.ts';
import {
  explainTo,
  movesShown,
  pictureOf,
  pointOf,
  rulingOn,
  seatOf,
} from './diagram.ts';
import { RULES, ruleBehind, ruleWords, SECTIONS } from './reference.ts';
import { searchRules } from './search.ts';

function lastWord(diagram) {
  let situation = situationOf(diagram);
  const moves = movesShown(diagram);
  for (const move of moves) {
    const next = situation.play(move);
    if (!next.ok && move === moves.at(-1)) return next.error;
    situation = next.value;
  }
  for (const { from, to } of pointOf(diagram)?.arrows ?? [])
    expect(situation.board.attacks(from), from).toContain(to);
  return rulingOn(situation);
}

test.each(RULES)(
  '$id: its diagram shows what it says',
  ({ id, diagram, lesson }) => {
    const { text } = ruleWords({ id });
    expect(lastWord(diagram)?.kind).toBe(diagram.ruling);
    expect(lessonOf(lesson), lesson).toBeDefined();
    expect(text.split(' ').length).toBeLessThanOrEqual(60);
  },
);

const ROLE = '(pawn|knight|bishop|rook|queen|king)';

test.each(RULES)('$id: the reader sits on the side called "you"', (rule) => {
  const { diagram } = rule;
  const { text } = ruleWords(rule);
  const [seat, start] = [seatOf(diagram), situationOf(diagram)];
  const rolesOf = (color) =>
    start.board.pieces().flatMap((it) => (it.color === color ? it.role : []));
  // Whoever moves first need not be the reader, so the author has to choose.
  if (/\byou/i.test(text) && rolesOf(opposite(seat)).length > 0)
    expect(diagram.you, 'its diagram’s "you"').toBeDefined();
  for (const [, whose, role] of text.matchAll(
    RegExp(`(your|their) (?:own )?${ROLE}`, 'gi'),
  ))
    expect(rolesOf(/your/i.test(whose) ? seat : opposite(seat))).toContain(
      role,
    );
  expect(pictureOf(diagram).orientation).toBe(seat);
});

test('the other side’s pieces are never called "your" on a diagram', () => {
  const said = new Set();
  for (const { diagram } of RULES) {
    let situation = situationOf(diagram);
    for (const move of movesShown(diagram)) {
      if (situation.turn !== seatOf(diagram)) {
        for (const { square: from } of situation.board.pieces()) {
          for (const to of [move.to, 'a1', 'e4', 'g8']) {
            const { error } = situation.play({ from, to });
            if (error)
              said.add(explainTo(seatOf(diagram), error, situation).message);
          }
        }
      }
      situation = situation.play(move).value ?? situation;
    }
  }
  expect(said.size).toBeGreaterThan(50);
  expect([...said].filter((it) => /\byour\b/i.test(it))).toEqual([]);
});

test.each([
  ['en-passant', 'white'],
  ['threat', 'white'],
  ['manners', 'black'],
])('in %s the other side moves first, and the reader is %s', (id, seat) => {
  const { diagram } = RULES.find((it) => it.id === id);
  expect([seatOf(diagram), situationOf(diagram).turn]).toEqual([
    seat,
    opposite(seat),
  ]);
});

test('a section’s picture is of one of its own rules', () => {
  for (const { cover, rules } of SECTIONS)
    expect(rules.map(({ id }) => id)).toContain(cover);
});

test('every rule comes first for its title, however that is joined or cased', () => {
  const missed = RULES.flatMap((rule) => {
    const { title } = ruleWords(rule);
    const forms = [title.toUpperCase(), title.replaceAll(' ', '-')];
    return forms.filter((it) => searchRules(it)[0] !== rule);
  });
  expect(missed).toEqual([]);
});

test.each(
  Object.entries({
    'en-passant':
      'en-passant|enpassant|e.p.|ep|E. P.|én passant|what is enpassant',
    stalemate:
      'stale mate|stale-mate|stalemates|stalemated|is stale mate a win',
    checkmate: 'check mate|check-mate|mate|checkmated',
    castling: 'O-O|0-0-0|o o|00|king side|castled|castle',
    'fifty-moves': '50 move|50-move|fifty move rule|75 moves|seventy five',
    repetition: 'three-fold|three fold|3-fold|3fold|threefold repetition',
    adjust: "j'adoube|jadoube|j adoube|J’ADOUBE|i adjust",
    knight: 'horses|knights|knight’s|how does the horse move',
    'touch-move': 'touchmove|touch move',
    takebacks: 'take back|take-backs',
    scoresheet: 'score sheet',
    endgame: 'end game',
    results: '1-0|½-½|1/2-1/2',
    promotion: 'article 3.7.3.3|under-promotion',
    centre: 'center',
  }),
)('%s is found first by %s', (id, queries) => {
  const missed = queries
    .split('|')
    .filter((it) => searchRules(it)[0]?.id !== id);
  expect(missed).toEqual([]);
});

test.each(['', '?!', 'zzz', '(['])(
  'a search for "%s" finds nothing',
  (query) => {
    expect(searchRules(query)).toEqual([]);
  },
);

test('no two rules share an address', () => {
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
});

test('every ruling met on any diagram links to a rule', () => {
  const games = RULES.flatMap(({ diagram }) => situationOf(diagram).game ?? []);
  const rulings = games.flatMap((game) => [
    ...game.position.board
      .pieces()
      .flatMap(({ square: from }) => [
        describePiece(game.position, from),
        ...SQUARES.map((to) => judgeMove(game.position, { from, to }).error),
      ]),
    ...['?', 'Qa1', 'Nd2', 'Kg1', 'd5', 'O-O'].map(
      (text) => judgeMove(game.position, text).error,
    ),
    ...['offer', 'accept', 'claim', 'resign', 'takeback', 'flag', 'resume'].map(
      (type) => {
        const { value, error } = act(game, { type, color: 'white' });
        return error ?? value.ending;
      },
    ),
  ]);
  const kinds = new Map(
    rulings.filter(Boolean).map((it) => [it.kind, ruleBehind(it)?.id]),
  );
  expect(kinds.size).toBeGreaterThan(35);
  expect([...kinds].filter(([, id]) => !id)).toEqual([]);
  expect(Object.fromEntries(kinds)).toMatchObject({
    pinned: 'pin',
    'pawn-too-far': 'pawn',
    'castling-blocked': 'castling-rules',
    'promotion-missing': 'promotion',
    resignation: 'resigning',
    unreadable: 'notation',
  });
});

test.each([
  ['horse', 'knight'],
  ['EN PASSANT', 'en-passant'],
  ['j’adoube', 'adjust'],
  ['what is check', 'check'],
  ['how do I castle?', 'castling'],
  ['50 move rule', 'fifty-moves'],
  ['defense', 'guard'],
  ['0-0', 'castling'],
  ['pawns', 'pawn'],
  ['kings', 'king'],
  ['threefold', 'repetition'],
  ['threat', 'threat'],
  ['fork', 'fork'],
  ['pin', 'pin'],
  ['scholars mate', 'scholars-mate'],
  ['back rank', 'back-rank-mate'],
  ['open file', 'open-file'],
  ['flag', 'time'],
  ['increment', 'increment'],
  ['scoresheet', 'scoresheet'],
  ['blunder', 'blunder'],
  ['hanging', 'loose-piece'],
  ['3.7.3.3', 'promotion'],
])('a search for %s finds %s first', (query, id) => {
  expect(searchRules(query)[0].id).toBe(id);
});
