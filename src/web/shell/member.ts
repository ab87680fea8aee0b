// What a member of the club has on every page. Nobody else loads it.
import '../club/member.ts';

import('../features/projector/pupil/mount.tsx').catch(() => undefined);
// Sign out is there, and must be when the network is not.
import('../features/learners/LearnersPage.tsx').catch(() => undefined);
