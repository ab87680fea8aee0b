forks =
    .title = Forks
forks_knight =
    .say =
        A fork is one piece attacking two at once. They can save only one.
        Knights are very good at it.
    .short = Make a fork: attack two pieces at once.
forks_pawn =
    .say = Even a pawn can fork, as long as it is guarded.
forks_rook =
    .say =
        A fork needs no check. Two loose pieces on one rank are just what a rook
        is looking for.
forks_queen =
    .say =
        A queen looks in eight directions. Find White’s loose piece, then look
        at your checks.
forks_safe-square =
    .say =
        The best fork of all attacks the king and the queen. Choose your check
        with care.
