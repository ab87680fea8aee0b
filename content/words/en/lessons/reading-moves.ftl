reading-moves =
    .title = Reading a move
reading-moves_knight =
    .say =
        A written move names the piece, then the square it goes to. N is the
        knight, because K is the king.
    .short = N is the knight, so play Nf3.
reading-moves_pawn =
    .say = A pawn has no letter. Its move is just the square that it goes to.
    .short = A pawn has no letter, so play e5.
reading-moves_letters =
    .say =
        The other letters are easy: K for king, Q for queen, R for rook and B
        for bishop.
    .short = B is the bishop, so play Bc4.
reading-moves_takes =
    .say = An x means that the piece takes something. Read it aloud as "takes".
    .short = Q is the queen and x means takes, so play Qxd5.
reading-moves_check =
    .say = A + at the end means that the move gives check.
    .short = A + means check, so play Bb5+.
reading-moves_mate =
    .say = A # at the end means checkmate.
    .short = A # means checkmate, so play Qh4#.
