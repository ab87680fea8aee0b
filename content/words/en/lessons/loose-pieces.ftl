loose-pieces =
    .title = Loose pieces
loose-pieces_spot =
    .say =
        A tactic is a short trick that wins something. Most start with a loose
        piece: one that has no guard. Leave out kings and pawns.
    .short = Tap Black’s pieces with no guard, leaving out king and pawns.
loose-pieces_take =
    .say = You can take two different pieces here. Only one of them is loose.
loose-pieces_far-away =
    .say =
        Long moves are easy to miss. Follow each of your queen’s lines right to
        its end.
loose-pieces_spot-again =
    .say =
        Look for loose pieces in every game, from the very start. Rooks in their
        corners count too.
loose-pieces_with-check =
    .say =
        A loose piece is in danger even before it is attacked. Can you attack it
        and give check at once?
