section_special-moves =
    .title = Special moves
castling =
    .title = Castling
    .text =
        The king moves two squares towards a rook, and that rook goes to the
        square that the king crossed. It shelters the king and frees the rook.
        Pick up the king first: at a real board, touching the rook first may
        hold you to a rook move.
    .also = castle, kingside, queenside, 0-0, 0-0-0, O-O, O-O-O, short castle, long castle
castling-rules =
    .title = When you may castle
    .text =
        The king and that rook must never have moved, even if they came back.
        Nothing may stand between them. The king may not be in check, cross an
        attacked square or land on one. An attack on the rook does not matter.
    .also = castling rights, castle through check
promotion =
    .title = Promotion
    .text =
        A pawn that reaches the far end must at once become a queen, rook,
        bishop or knight, whatever has been taken so far. You can have two
        queens. The new piece works straight away. Now and then a smaller piece
        is the better choice.
    .also = promote, queening, underpromotion, second queen
en-passant =
    .title = En passant
    .text =
        When a pawn steps two squares and lands beside yours, you may take it as
        if it had stepped one. Your pawn goes to the square that it skipped. It
        is now or never: one move later, the chance has gone.
    .also = e.p., in passing, en passent, on passant
