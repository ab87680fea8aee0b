// A member's settings travel as a log of choices. The last of each setting stands.
import { newProfile, type Profile, type RecordOf, read } from './kinds.ts';

export type Choice = Pick<RecordOf<'choices'>, 'setting' | 'value' | 'at'>;

type Values = Readonly<Record<string, unknown>>;

const isSame = (a: unknown, b: unknown) =>
  JSON.stringify(a) === JSON.stringify(b);

/** Every device must settle a tie alike. */
export function lastChoices(all: readonly RecordOf<'choices'>[]) {
  const inOrder = all.toSorted((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  return new Map<string, Choice>(inOrder.map((it) => [it.setting, it]));
}

type Last = ReturnType<typeof lastChoices>;

/** Each is later than the last, even by a clock that is behind. */
export const choicesIn = (changes: Values, last: Last, now: number): Choice[] =>
  Object.entries(changes).flatMap(([setting, value]) => {
    const before = last.get(setting);
    if (before && isSame(before.value, value)) return [];
    return { setting, value, at: Math.max(now, (before?.at ?? 0) + 1) };
  });

/** What a learner had set before they were a member gives way to any choice. */
export function unrecorded({ id, settings }: Profile, last: Last): Choice[] {
  const defaults: Values = newProfile(id).settings;
  return Object.entries(settings)
    .filter(([it, value]) => !last.has(it) && !isSame(value, defaults[it]))
    .map(([setting, value]) => ({ setting, value, at: 0 }));
}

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
