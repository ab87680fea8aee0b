// Today's practice: about ten minutes of the learner's own mistakes, whatever
// else is due, the weakest skill, and a mix. It is the same all day, work done
// anywhere counts towards it, and a day that was missed adds nothing.
import { type Day, isFromGame } from './schedule/cards.ts';
import type { Summary } from './summary.ts';

/** Plain guesses, with the reading of the coach's answer. */
const SECONDS = { day: 600, card: 60, position: 40, playedOut: 120 };
const MOST_CARDS = 6;
const SKILL_SECONDS = 240;

/** The day's weakest skill. */
export interface Focus {
  readonly id: string;
  readonly title: string;
  readonly themes: readonly string[];
  readonly isPlayedOut: boolean;
  /** The skills to mix. With none, the mix is of puzzles. */
  readonly others: readonly string[];
  /** No other has been met, so it has the mix's time too. */
  readonly isAlone: boolean;
}

export interface Part {
  readonly done: number;
  readonly of: number;
}

const part = (done: number, of: number): Part => ({
  done: Math.min(done, of),
  of,
});

export const leftOf = ({ done, of }: Part): number => of - done;

/** Mistakes from games and the other cards each have half, and what the other leaves. */
function cardsOn({ soonest, revised }: Summary, today: Day) {
  const met = revised.day === today ? revised.ids : [];
  const waiting = soonest.filter(({ day }) => day <= today).map(({ id }) => id);
  const all = [...met, ...waiting];
  const of = Math.min(MOST_CARDS, all.length);
  const others = all.filter((id) => !isFromGame(id)).length;
  const ownShare = Math.max(MOST_CARDS / 2, of - others);
  const ownLeft = Math.max(0, ownShare - met.filter(isFromGame).length);
  const left = [
    ...waiting.filter(isFromGame).slice(0, ownLeft),
    ...waiting.filter((id) => !isFromGame(id)),
  ].slice(0, Math.max(0, of - met.length));
  return { ...part(met.length, of), left };
}

const isOf = ({ id, themes }: Focus, subjects: readonly string[]) =>
  subjects.includes(`skill:${id}`) ||
  themes.some((it) => subjects.includes(`theme:${it}`));

export function practiceOn(summary: Summary, today: Day, focus?: Focus) {
  const cards = cardsOn(summary, today);
  const tried = summary.tried.day === today ? summary.tried.subjects : [];
  const free = SECONDS.day - cards.of * SECONDS.card;
  const pace = SECONDS[focus?.isPlayedOut ? 'playedOut' : 'position'];
  const skill = part(
    focus ? tried.filter((it) => isOf(focus, it)).length : 0,
    focus ? Math.floor((focus.isAlone ? free : SKILL_SECONDS) / pace) : 0,
  );
  const mix = part(
    tried.length - skill.done,
    focus?.isAlone
      ? 0
      : Math.floor((free - skill.of * pace) / SECONDS.position),
  );
  const seconds =
    leftOf(cards) * SECONDS.card +
    leftOf(skill) * pace +
    leftOf(mix) * SECONDS.position;
  return {
    focus,
    cards,
    skill,
    mix,
    done: cards.done + skill.done + mix.done,
    of: cards.of + skill.of + mix.of,
    minutesLeft: Math.ceil(seconds / 60),
  };
}

export type Practice = ReturnType<typeof practiceOn>;
