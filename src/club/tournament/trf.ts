// FIDE's Tournament Report File, in the fixed columns of TRF16.
import { makeTimeControl } from 'adoube/rules';
import { dayAt } from '../homework/due.ts';
import type { Entry } from './scorecard.ts';
import { type Standing, standingsOf } from './standings.ts';
import {
  isSwiss,
  roundCountOf,
  startedRounds,
  type Tournament,
} from './tournament.ts';

const NAME_WIDTH = 33;
/** The columns before the first round's. */
const ROUNDS_AT = 89;

/** Letters that are not a plain one with an accent. */
const SPELLINGS = new Map(
  "ß:ss æ:ae œ:oe ø:o ł:l đ:d ð:d þ:th ħ:h ı:i Æ:Ae Œ:Oe Ø:O Ł:L Đ:D Ð:D Þ:Th Ħ:H ’:' ‘:' –:-"
    .split(' ')
    .map((it) => [it.charAt(0), it.slice(2)]),
);

/** Some programs count columns in bytes and some in letters: ASCII suits both. */
function plainName({ name, number }: Standing): string {
  const plain = name
    .normalize('NFKD')
    .replace(/[^ -~]/gu, (it) => SPELLINGS.get(it) ?? '')
    .replace(/ +/g, ' ')
    .trim();
  const isLost = plain !== name && !/[a-z]/i.test(plain);
  return isLost ? `Player ${number}` : plain.slice(0, NAME_WIDTH).trim();
}

const RESTS = { bye: 'U', 'half-bye': 'H', absent: 'Z', free: 'Z' };
/** For no point, a half and a whole. */
const RESULTS = { game: '0=1', forfeit: '- +', awaited: '   ' };

const right = (value: number | string, width = 4) =>
  String(value).padStart(width);

function roundField(entry: Entry, numbers: ReadonlyMap<string, number>) {
  if (entry.opponent === undefined) return `  0000 - ${RESTS[entry.kind]}`;
  const { opponent, color, kind, points } = entry;
  const number = right(numbers.get(opponent) ?? 0);
  return `  ${number} ${color[0]} ${RESULTS[kind][points * 2]}`;
}

/** Sex, title, federation, FIDE number and date of birth stay blank. */
function playerLine(row: Standing, numbers: ReadonlyMap<string, number>) {
  const { number, rating, points, place, card } = row;
  const name = plainName(row).padEnd(NAME_WIDTH);
  const who = `001 ${right(number)}      ${name} ${right(rating ? Math.round(rating) : '')}`;
  const score = `${right(points.toFixed(1))} ${right(place)}`;
  const rounds = card.map((it) => roundField(it, numbers)).join('');
  return who.padEnd(ROUNDS_AT - score.length) + score + rounds;
}

function headerOf(tournament: Tournament): string[] {
  const { name, players, terms } = tournament;
  const days = startedRounds(tournament).map(({ startedAt }) =>
    dayAt(startedAt ?? 0).replaceAll('-', '/'),
  );
  const dates = days.map((it) => right(it.slice(2), 10)).join('');
  return [
    `012 ${name}`,
    ...(days.length > 0 ? [`042 ${days[0]}`, `052 ${days.at(-1)}`] : []),
    `062 ${players.length}`,
    `072 ${players.filter(({ rating }) => rating).length}`,
    `092 Individual: ${isSwiss(tournament) ? 'Swiss-System' : 'Round-Robin'}`,
    ...(terms.timeControl ? [`122 ${makeTimeControl(terms.timeControl)}`] : []),
    '132'.padEnd(ROUNDS_AT) + dates,
    `XXR ${roundCountOf(tournament)}`,
  ];
}

export function trfOf(tournament: Tournament): string {
  const rows = standingsOf(tournament).sort((a, b) => a.number - b.number);
  const numbers = new Map(rows.map(({ id, number }) => [id, number]));
  const respelt = rows.filter((it) => plainName(it) !== it.name);
  return [
    ...headerOf(tournament),
    ...rows.map((it) => playerLine(it, numbers)),
    // Comments, so that a name that lost something can still be found.
    ...respelt.map(({ number, name }) => `### ${right(number)} ${name}`),
  ]
    .map((line) => `${line.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')}\r\n`)
    .join('');
}
