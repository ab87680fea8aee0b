good-squares =
    .title = Good squares
good-squares_open-file =
    .say =
        Every piece has squares where it works best. A rook wants an open file:
        one with no pawns on it.
    .short = Put a rook on an open file, one with no pawns.
good-squares_half-open =
    .say =
        A half-open file has an enemy pawn, but none of yours. From there a rook
        presses on that pawn.
    .short = Put a rook on a half-open file, with only their pawn on it.
good-squares_connect =
    .say =
        Rooks are connected when nothing stands between them. Then each one
        guards the other.
    .short = Connect your rooks, so that nothing stands between them.
good-squares_bishop =
    .say =
        A bishop needs long, clear diagonals. Find it a square with a better
        view.
good-squares_outpost =
    .say =
        An outpost is a square in their half that your pawn guards, and that no
        enemy pawn can ever attack. Knights love them.
    .hint =
        Your pawn on e4 guards two squares. Which one can no black pawn ever
        attack?
    .short = Put a knight on an outpost, where no pawn can ever attack it.
