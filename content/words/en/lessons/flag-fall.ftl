flag-fall =
    .title = When the flag falls
flag-fall_lost =
    .say =
        When your time runs out, we say that your flag falls. Old clocks had a
        little flag that dropped.
    .short = White’s flag fell, which means no time is left: who wins?
flag-fall_behind =
    .say =
        It does not matter who is ahead. Ask only: could the other player ever
        give checkmate?
flag-fall_bare-king =
    .say =
        If the player with time left could never give checkmate, the game is a
        draw.
flag-fall_helped =
    .say =
        Even a silly checkmate counts. Your pawn, or a piece that it becomes,
        might block your king in.
flag-fall_no-help =
    .say =
        A lone knight needs a piece to block the king in. A queen will not do:
        from beside her king, she could always take the knight.
