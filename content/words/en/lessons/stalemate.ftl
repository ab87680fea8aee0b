stalemate =
    .title = Stalemate
stalemate_no-move =
    .say =
        If you are not in check but have no move at all, it is stalemate. That
        is a draw: nobody wins.
    .short = No check and no move is stalemate: which is this, on Black’s turn?
stalemate_with-check =
    .say =
        The difference from checkmate is just one thing: is the king in check?
stalemate_pawn-can-move =
    .say = The king cannot move. But stalemate means that no piece can.
stalemate_pawn-stuck =
    .say = Look at the pawn this time, too.
stalemate_avoid =
    .say =
        Stalemate throws away even a huge lead. When you are winning, give
        checkmate or leave them a move.
    .short = Give checkmate, not stalemate.
stalemate_promote =
    .say =
        A new piece works the moment it arrives, and a queen is not always best.
        Choose with care.
    .short = Choose a new piece that gives checkmate.
