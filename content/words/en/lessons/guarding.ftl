guarding =
    .title = Guarding
guarding_guards =
    .say =
        If they take your pawn, who could take their piece in return? Those
        pieces guard the pawn, or defend it.
    .shown = These pieces guard the pawn: they could take back.
    .short = Now tap the pawn’s guards.
guarding_guard-the-pawn =
    .say =
        The knight attacks your pawn. Guard the pawn, so that taking it would
        cost White the knight.
    .short = Guard your pawn, so that you could take back.
guarding_guard-the-knight =
    .say = A pawn makes a fine guard.
    .short = Guard your knight.
guarding_free-piece =
    .say =
        A piece with no guard can be taken for free. One of these two has a
        guard.
    .short = Take the piece that has no guard.
guarding_free-piece-black =
    .say = Your queen can take three pieces. Which of them has no guard?
    .short = Take the piece that has no guard.
