// What a member of the club has on every page. Nobody else loads it.
import '../club/member.ts';

import('../features/club/summons/mount.tsx').catch(() => undefined);
import('../features/projector/pupil/mount.tsx').catch(() => undefined);
// Sign out is on these, and must be when the network is not.
import('../features/club/ClubPage.tsx').catch(() => undefined);
import('../features/learners/LearnersPage.tsx').catch(() => undefined);
