promotion =
    .title = A pawn grows up
promotion_far-end =
    .say =
        A pawn that reaches the far end must change into a queen, rook, bishop
        or knight. This is called promotion.
    .shown = At the far end, a pawn becomes a new piece.
    .short = Now walk your pawn to the star.
promotion_second-queen =
    .say =
        Most players choose a queen, even if they still have their first one.
        She can go to work straight away.
    .short = Make a queen, then take both white pieces.
promotion_by-capture =
    .say = A pawn can also reach the far end by taking a piece.
    .short = Take both black pieces.
promotion_knight =
    .say =
        Once in a while, another piece is better than a queen. Which new piece
        could take the rook on the very next move?
    .hint = The rook is two squares along and one across. Who jumps like that?
    .short = Make a piece that can take the rook next.
    .short-hint = Which piece jumps in an L?
promotion_race =
    .say = { MEDIUM() ->
        [paper] Now a real contest: you and a partner take turns. The first to get a pawn to
            the far end wins.
       *[screen] Now a real contest: you and the computer take turns. The first to get a
            pawn to the far end wins.
    }
    .hint = One of your pawns has nobody in its way. Run!
    .short = Get a pawn to the far end first.
    .short-hint = Run with the pawn that has nobody in its way.
