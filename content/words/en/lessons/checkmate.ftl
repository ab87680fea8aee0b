checkmate =
    .title = Checkmate
checkmate_first-mate =
    .say =
        A check with no way out is checkmate, or just mate. It wins the game!
        This king is shut in by its own pawns.
    .shown = A check with no way out is checkmate, and wins.
    .short = Now you give checkmate.
checkmate_queen-kiss =
    .say =
        Bring your queen right up to the king, on a square where your own king
        guards her.
    .short = Give checkmate with your queen, right beside the king.
checkmate_can-block =
    .say = Before you give up, try all three ways out: move, take and block.
checkmate_two-rooks =
    .say =
        One rook is a fence that the king cannot cross. The other gives check.
    .short = Keep one rook as a fence, and checkmate with the other.
checkmate_is-it =
    .say =
        It does not matter who has more pieces. The game ends at once, and the
        king is never taken.
checkmate_teamwork =
    .say =
        Two of your pieces aim at the same square, right next to the black king.
    .short = Give checkmate where two of your pieces aim.
checkmate_smothered =
    .say =
        This king has no room at all. Any check that cannot be answered will do.
