// What a member of the club has on every page. Nobody else loads it.
import '../club/member.ts';

import('../features/projector/pupil/mount.tsx').catch(() => undefined);
