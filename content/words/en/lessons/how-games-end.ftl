how-games-end =
    .title = How a game ends
how-games-end_mate =
    .say =
        Checkmate wins, even with fewer pieces. A player may also give up, which
        is called resigning.
how-games-end_stalemate =
    .say = A game with no winner is a draw. You know one kind already.
    .short = With no winner it is a draw: is this over, on White’s turn?
how-games-end_too-few =
    .say =
        It is also a draw when there are too few pieces left for anyone to give
        checkmate.
    .short = Checkmate needs enough pieces, so is this game over?
how-games-end_play-on =
    .say =
        A single pawn can still become a queen. Players may also agree a draw,
        or claim one if the same position comes three times.
