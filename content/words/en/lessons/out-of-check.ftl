out-of-check =
    .title = Getting out of check
out-of-check_move =
    .say =
        When you are in check, you must get out of it at once. One way is to
        move your king to a safe square.
    .shown = A king in check must be saved at once.
    .short = Now move your king out of check.
out-of-check_capture =
    .say = Another way is to take the piece that gives check.
    .short = Take the piece that gives check.
out-of-check_block =
    .say = The third way is to block, by putting a piece in between.
    .short = Block the check by putting a piece in between.
out-of-check_knight-check =
    .say =
        A knight jumps, so its check cannot be blocked. Nor can a check from the
        very next square.
    .short = Get out of the knight’s check.
out-of-check_double =
    .say =
        Two checks at once are a double check. No other piece can stop both, so
        the king has to move.
    .short = Two pieces give check, so move your king.
