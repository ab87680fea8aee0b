two-rooks =
    .title = Mate with two rooks
two-rooks_last-rung =
    .say =
        One rook is a fence that the king cannot cross. The other rook gives
        check.
two-rooks_ladder =
    .say =
        The rooks take turns, like feet on a ladder. One stays as the fence
        while the other steps past it.
    .hint = One rook is already the fence. Give check with the other one.
    .short = Give checkmate in two moves, with the rooks taking turns.
    .short-hint = Leave the fence, and give check with the other rook.
two-rooks_too-close =
    .say =
        The king will walk towards your rooks. When it gets close, move them to
        the far side of the board first.
two-rooks_climb =
    .say = { MEDIUM() ->
        [paper] Now play it out against a partner. Push the king back one rank at a time.
       *[screen] Now play it out against the computer. Push the king back one rank at a
            time.
    }
    .hint =
        Leave the rook that is the fence. Give check with the other, on the
        king’s own rank.
two-rooks_from-start =
    .say =
        Build a fence first. If the king attacks a rook, slide it far away along
        its rank.
    .hint =
        Put one rook on the rank just behind their king. Then give check with
        the other.
