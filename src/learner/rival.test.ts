import { expect, test } from 'vitest';
import { LADDER } from '../opponents/ladder.ts';
import { rivalAfter } from './rival.ts';

const named = (name) => LADDER.find((it) => it.name === name);
const OUTCOMES = { '+': 'won', '-': 'lost', '=': 'drawn' };

const meetingsIn = (games) =>
  (games.match(/\S+/g) ?? []).map((it) => ({
    rung: named(it.slice(1)),
    outcome: OUTCOMES[it[0]],
  }));

test.each([
  ['', 'Fern', 'unmet', 'Fern', undefined],
  ['+Pip', 'Pip', 'again', 'Pip', 1],
  ['-Pip +Pip +Pip', 'Pip', 'stronger', 'Sprout', 2],
  ['+Pip -Pip +Pip', 'Pip', 'again', 'Pip', 1],
  ['+Pip +Sprout', 'Pip', 'again', 'Sprout', 1],
  ['+Pip', 'Clover', 'stronger', 'Clover', 1],
  ['=Fern =Fern', 'Pip', 'again', 'Fern', 2],
  ['+Sprout -Clover -Clover', 'Pip', 'again', 'Clover', 2],
  ['+Sprout -Clover -Clover -Clover', 'Pip', 'gentler', 'Sprout', 3],
  ['+Sprout -Stockfish', 'Pip', 'gentler', 'Sprout', 1],
  ['-Pip -Pip -Pip', 'Pip', 'again', 'Pip', 3],
  ['+Stockfish +Stockfish', 'Oak', 'again', 'Stockfish', 2],
])('after "%s", rated as %s: %s, %s', (games, rated, kind, name, times) => {
  const rival = rivalAfter(meetingsIn(games), named(rated));
  expect([rival.kind, rival.rung.name, rival.times]).toEqual([
    kind,
    name,
    times,
  ]);
});
