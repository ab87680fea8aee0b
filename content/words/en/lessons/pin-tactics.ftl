pin-tactics =
    .title = Winning with a pin
pin-tactics_queen =
    .say =
        A pinned piece cannot run away. Their queen and king are on the same
        file.
    .short = Pin their queen to their king, and win her.
pin-tactics_bishop =
    .say =
        Bishops pin along diagonals. Make sure that the pinning piece has a
        guard.
pin-tactics_pile-on =
    .say =
        This knight is pinned already, but it has a guard. Attack it again, with
        something cheap.
    .hint = Which pawn can attack the knight?
    .short = Attack the pinned knight again, and win it.
pin-tactics_to-queen =
    .say =
        A piece can be pinned to a queen, or to any dearer piece. It may move,
        but then the piece behind it is lost.
    .hint =
        The knight cannot leave without losing the queen. Attack it with a pawn.
pin-tactics_false-guard =
    .say =
        A pinned piece is a poor guard. Which black pawn only seems to be
        guarding something?
    .hint =
        Follow your bishop’s diagonal to the king. The pawn on f7 cannot take
        anything.
