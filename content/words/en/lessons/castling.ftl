castling =
    .title = Castling
castling_kingside =
    .say =
        Castling moves two pieces at once. Move your king two squares towards
        the nearer rook, and the rook hops over it.
    .done =
        That is castling kingside. Your king is sheltered behind its pawns, and
        your rook can come out.
    .shown = To castle, the king goes two squares and the rook hops over.
    .short = Now castle: move your king two squares right.
    .short-done = You castled kingside!
castling_queenside =
    .say =
        Castling towards the further rook is called queenside. The king still
        goes exactly two squares.
    .shown = The king can castle with the far rook too.
    .short = Now castle queenside: move your king two squares left.
    .short-done = You castled queenside!
castling_black =
    .say =
        Always pick up the king first. At a real board, if you touch the rook
        first, you may have to move just the rook.
    .short = Pick up your king, and castle.
castling_black-queenside =
    .say = From Black’s side of the board, the queen’s side is on your right.
    .short = Castle queenside, with the far rook.
