touch-move =
    .title = Touch it, move it
touch-move_own =
    .say =
        At a real board, a piece that you touch on purpose has to move. So think
        first, with your hands still.
    .short = You touched your bishop on f1, so make your move.
touch-move_theirs =
    .say = If you touch one of their pieces, you have to take it.
    .short = You touched White’s pawn on d4, so make your move.
touch-move_cannot =
    .say = The rule never makes you play an illegal move.
    .short = You touched your knight on c6, so may your bishop go to d7?
touch-move_adjust =
    .say =
        To tidy a piece on your turn, first say "I adjust", or "j’adoube" in
        French.
    .short = You said "I adjust" and touched your king, so may your knight move?
touch-move_let-go =
    .say =
        While you hold a piece, you may still choose its square. Letting go ends
        the choice.
    .short = You let go of the knight on g5, so may you move it elsewhere?
touch-move_rook-first =
    .say =
        You wanted to castle. But castling is a king’s move, so the king has to
        be touched first.
    .short = You touched your rook on h1, then your king, so make your move.
