their-move =
    .title = Look at their move
their-move_what-attacked =
    .say =
        The best habit in chess: after every move they make, ask what it
        attacks. White has just moved a knight.
    .short = White’s knight has moved: tap what it attacks.
their-move_answer-it =
    .say = Now do something about it.
their-move_pawn-push =
    .say =
        Black has just pushed a pawn. It looks small, but see what it attacks.
their-move_free-gift =
    .say =
        Their move may also leave something for you to take. Black has just
        moved a bishop.
    .short = Take what Black has just left for you.
