// What the tests of a class share.

/** A member who has accepted an invitation to teach the class. */
export async function colleagueIn(
  club,
  { teacher, classId },
  name = 'Colleague',
) {
  const colleague = await club.join(name);
  const { code } = await teacher.call('inviteTeacher', { classId });
  await colleague.call('acceptTeacherInvite', { code });
  return colleague;
}

/** Every row of every table, as text. Sorted, since PostgreSQL keeps no order. */
export async function everythingIn({ store: { db } }, except = []) {
  const rows = [];
  for (const { name } of await db.introspection.getTables()) {
    if (except.includes(name)) continue;
    const all = await db.selectFrom(name).selectAll().execute();
    rows.push(all.map((row) => JSON.stringify(row)).sort());
  }
  return rows.map((it) => `[${it}]`).join();
}
