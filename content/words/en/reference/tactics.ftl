section_tactics =
    .title = Tactics
loose-piece =
    .title = Loose pieces
    .text =
        A piece that nothing guards is loose. If it is attacked as well, it is
        hanging: it can be taken for free. Most tactics, or short tricks that
        win something, start with a loose piece.
    .also = hanging, unguarded, tactic, en prise
fork =
    .title = Forks
    .text = One piece attacks two at once. Only one of them can be saved.
    .also = double attack
pin-tactic =
    .title = Winning with a pin
    .text =
        A piece is also pinned when it shields a dearer one, such as the queen.
        It may move, but only at a price. Attack it again, best of all with a
        pawn.
    .also = relative pin
skewer =
    .title = Skewers
    .text =
        A skewer attacks a dear piece that has another behind it on the same
        line. When the front one moves away, the one behind is taken.
    .also = x-ray
discovered-attack =
    .title = Discovered attacks
    .text =
        One piece moves out of the way, and uncovers an attack by the piece
        behind it. The one that moved can make a threat of its own.
    .also = discovery, discovered check, uncover
mate-in-two =
    .title = Mate in two
    .text =
        You make a move, and whatever they answer, your next move is checkmate.
        It is often a check that leaves them only one answer.
    .also = mate in 2, sacrifice
