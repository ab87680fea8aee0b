section_with-few-pieces-left =
    .title = With few pieces left
endgame =
    .title = The endgame
    .text =
        With few pieces left, there is little danger of mate. So the king comes
        out to fight: it attacks pawns, guards its own, and walks them forward.
    .also = ending, active king
queen-mate =
    .title = Mate with the queen
    .text =
        Use the queen to shut their king in a smaller and smaller box. Leave it
        a move, or it is stalemate. Then bring your own king to help.
rook-mate =
    .title = Mate with the rook
    .text =
        Your rook and king push their king to the edge together. When the two
        kings face each other there, a check along the edge is mate.
passed-pawn =
    .title = Passed pawns
    .text =
        A pawn is passed when no enemy pawn is ahead of it, on its own file or
        the files beside it. Only a piece or the king can stop it from
        promoting.
    .also = passer
opposition =
    .title = The opposition
    .text =
        The kings face each other with one square between. The one that has to
        move must give way, so the other is said to have the opposition.
holding-the-draw =
    .title = Holding a draw
    .text =
        With only a king against a pawn, stay in front of the pawn. When you
        must give way, step straight back. It can then end in stalemate.
    .also = defending
