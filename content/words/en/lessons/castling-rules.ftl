castling-rules =
    .title = When you may castle
castling-rules_in-the-way =
    .say = Every square between the king and the rook must be empty.
    .short = The way must be clear, so may you castle queenside?
castling-rules_moved =
    .say =
        The king and that rook must never have moved. This king has stepped out
        and come back.
    .short = Your king has moved and come back, so may you castle?
castling-rules_in-check =
    .say = You may not castle to get out of check.
    .short = You are in check, so may you castle?
castling-rules_through =
    .say = The king may not cross an attacked square, or land on one.
    .short = Your king must cross only safe squares, so may you castle kingside?
castling-rules_rook-attacked =
    .say =
        It is only the king that has to be safe. Look at which square the bishop
        attacks.
    .short = Only the king must be safe, so may you castle kingside?
castling-rules_choose =
    .say = Only one side is allowed here. Work out which.
    .short = Castle on the one side that is allowed.
