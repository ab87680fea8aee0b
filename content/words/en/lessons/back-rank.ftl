back-rank =
    .title = The back rank
back-rank_mate =
    .say =
        Pawns shelter a king, but they can trap it too. Then one check along the
        back rank is checkmate.
    .short = Give checkmate along the back rank.
back-rank_which-file =
    .say = Both your rooks can give check. Choose the one that cannot be taken.
back-rank_see-it =
    .say = It can happen to you as well. Look at your own king.
back-rank_window =
    .say = Give your king a way out, or guard your back rank.
    .short = Stop the checkmate on your back rank.
back-rank_two-against-one =
    .say =
        One rook guards their back rank, but you have two attackers. Make your
        move, and White will answer.
