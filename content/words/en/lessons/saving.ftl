saving =
    .title = Saving a piece
saving_move =
    .say =
        There are four ways to save an attacked piece. The first is to move it
        to a safe square.
    .short = Move your knight to a safe square.
saving_capture =
    .say = The second is to take the attacker.
    .short = Take the piece that attacks your rook.
saving_block =
    .say =
        The third is to block: put another piece in between. The blocker needs
        to be safe too.
    .short = Save your rook by putting a piece in between.
saving_guard =
    .say =
        The fourth is to guard it. That works when the attacker is worth as much
        as your piece, or more.
    .short = Save your bishop by giving it a guard.
saving_your-choice =
    .say =
        Your queen has a guard, but a knight for a queen is a terrible trade.
        Save her your own way.
