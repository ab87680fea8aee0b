section_threats-and-simple-mates =
    .title = Threats and simple mates
threat =
    .title = Threats
    .text =
        A threat is something that a player could do next move, such as win a
        piece or give checkmate. After each of their moves, ask what it
        threatens. Here the pawn threatens the bishop.
    .also = threaten, danger
forcing-moves =
    .title = Checks, captures and threats
    .text =
        These moves force an answer. Before you move, look at theirs, then at
        your own, and compare. A forcing move is not always a good one: this
        check just loses the queen.
    .also = forcing
bait =
    .title = Bait
    .text =
        Bait is a piece or pawn that looks free, but costs you more if you take
        it. Before you take, ask what they could do next. Here the knight wins a
        pawn, and is lost.
    .also = trap, poisoned pawn
scholars-mate =
    .title = Scholar’s mate
    .text =
        The queen and a bishop both aim at f7, which only the king guards. Stop
        it by blocking the queen, or by guarding that square again.
    .also = four-move checkmate, 4-move mate
supported-mate =
    .title = A guarded queen’s mate
    .text =
        A queen right next to a king on the edge covers every way out. If
        another piece guards her, the king cannot take her, and it is checkmate.
    .also = supported, kiss of death
back-rank-mate =
    .title = Back-rank mate
    .text =
        A king behind its own pawns cannot step forward. So a rook or queen that
        checks along the back rank gives mate. Moving one pawn in good time
        makes a way out.
    .also = back rank, corridor, luft
two-rooks =
    .title = Mate with two rooks
    .text =
        One rook guards a rank while the other checks on the next. They take
        turns, like feet on a ladder, until the king is at the edge.
    .also = ladder, lawnmower
