keeping-calm =
    .title = Keeping calm
keeping-calm_too-fast =
    .say =
        Many games are lost by moving too fast. Keep your hand still, and look
        at their checks first.
keeping-calm_look-again =
    .say =
        The first move that you see is not always the best. Find a second one,
        and compare them.
keeping-calm_play-on =
    .say =
        Oh no! That pawn has just taken your knight, and you get only a pawn
        back.
    .ask = What now?
    .hint = Count what you still have. Could they make a mistake as well?
    .a = Resign
    .a-why =
        You have almost all your pieces, and your king is safe. They may slip
        too, and only a game that goes on can be won.
    .b = Move quickly
    .b-why =
        A quick move after a slip is often a second slip. Take a breath, and
        look at the board afresh.
    .c = Slow down and play on
    .c-why =
        One piece is not the whole game. Beginners win many games from here,
        because the other side slips too.
    .short = You have just lost a knight, so what now?
keeping-calm_one-slip =
    .say =
        You have lost a piece. Take a breath: one slip often leads to another.
        What does their move attack?
keeping-calm_fight-back =
    .say =
        Do not resign because you have lost one piece. They make mistakes too,
        so keep looking for your chance.
keeping-calm_still-win =
    .say =
        You are far behind on points. But checkmate wins, whatever has been
        taken.
