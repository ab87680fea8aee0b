pins =
    .title = Pinned pieces
pins_find =
    .say =
        A piece is pinned when it is all that shields your king from an attack.
        It may not step out of the line.
    .shown = This piece is pinned: it has to shield your king.
    .short = Now tap your pinned piece.
pins_slide =
    .say =
        A pinned piece may still slide along the line, and may even take the
        attacker.
    .short = Tap where the pinned rook can go.
pins_two-pins =
    .say =
        Two pieces on one line are not pinned: either may leave, and the other
        still shields the king.
pins_cannot-help =
    .say =
        Two of your pieces seem able to block this check. One of them is pinned.
    .short = Block the check with a piece that is not pinned.
