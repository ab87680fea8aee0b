king =
    .title = The king
king_step =
    .say =
        The piece with the cross is the king. It steps just one square, in any
        direction.
    .shown = The king takes one step, any way.
    .short = Now step on each star.
king_reach =
    .say = Straight or diagonal: both are one step.
king_danger =
    .say =
        The king matters most of all. It may never step to a square that is
        attacked: one where it could be taken.
    .hint = See where the black rook could slide. Keep off that line.
    .short = Tap where the king can go and not be taken.
    .short-hint = Keep out of the black rook’s line.
king_kings-apart =
    .say = So two kings can never stand next to each other.
    .short = Tap where the king can go, not touching the other king.
king_right-order =
    .say =
        The king may not take a guarded piece: one whose friend could then take
        the king. So the order matters here.
    .hint = The bishop guards the knight. Take the bishop first.
    .short = Take both pieces, but keep your king safe.
    .short-hint = Take the bishop first.
