// A member's settings travel as a log of choices. The last of each setting stands.
import { pictureOf, withPicture } from '../learner/picture.ts';
import { newProfile, type Profile, type RecordOf, read } from './kinds.ts';

export type Choice = Pick<RecordOf<'choices'>, 'setting' | 'value' | 'at'>;

type Values = Readonly<Record<string, unknown>>;

const isSame = (a: unknown, b: unknown) =>
  JSON.stringify(a) === JSON.stringify(b);

/** A default picture follows the learner's id, and would differ on each device. */
const valuesOf = (profile: Profile): Values =>
  withPicture(profile, pictureOf(profile)).settings;

/** Every device must settle a tie alike. */
export function lastChoices(all: readonly RecordOf<'choices'>[]) {
  const inOrder = all.toSorted((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  return new Map<string, Choice>(inOrder.map((it) => [it.setting, it]));
}

type Last = ReturnType<typeof lastChoices>;

/** The profile itself, if nothing changes. A value that it cannot hold is passed over. */
export function withChoices(profile: Profile, last: Last): Profile {
  let chosen = profile;
  for (const { setting, value } of last.values()) {
    const { [setting]: old, ...rest }: Values = chosen.settings;
    if (isSame(old, value)) continue;
    const settings = value === undefined ? rest : { ...rest, [setting]: value };
    chosen = read('profiles', { ...chosen, settings }) ?? chosen;
  }
  return chosen;
}

/**
 * A profile takes each choice as it arrives, so where it differs it was changed
 * here. That is later than the last choice, even by a clock that is behind.
 */
export function changesIn(profile: Profile, last: Last, now: number): Choice[] {
  const own = valuesOf(profile);
  const chosen = valuesOf(withChoices(profile, last));
  return [...last.values()]
    .filter(({ setting }) => !isSame(own[setting], chosen[setting]))
    .map(({ setting, at }) => ({
      setting,
      value: own[setting],
      at: Math.max(now, at + 1),
    }));
}

/** Those that have never been chosen. */
export function firstChoices(profile: Profile, last: Last, at: number) {
  const defaults: Values = newProfile(profile.id).settings;
  return Object.entries(valuesOf(profile))
    .filter(([it, value]) => !last.has(it) && !isSame(value, defaults[it]))
    .map(([setting, value]): Choice => ({ setting, value, at }));
}
