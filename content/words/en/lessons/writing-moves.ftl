writing-moves =
    .title = Writing a move
writing-moves_pawn =
    .say =
        The arrow shows a move. For a pawn, write only the square where it
        lands.
    .short = Write the square where the pawn lands.
writing-moves_knight =
    .say = A piece’s letter is a capital, and a square’s letter is small.
    .short = Write a capital N, then the square where it lands.
writing-moves_rook =
    .say = You need not say where the piece came from, only where it goes.
    .short = Write this move, with R for the rook.
writing-moves_takes =
    .say = When a piece takes, put an x between its letter and the square.
    .short = Write this move, with an x for taking.
writing-moves_check =
    .say = Always look at their king before you finish. Does the move need a +?
    .short = Write this move, with a + if it is check.
writing-moves_mate =
    .say = Check is + and checkmate is #. Which is this?
    .short = Write this move, with + for check or # for checkmate.
