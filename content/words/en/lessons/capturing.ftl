capturing =
    .title = Taking pieces
capturing_first-capture =
    .say =
        To take an enemy piece, move onto its square. It leaves the board. This
        is also called capturing.
    .shown = To take a piece, land on it.
    .short = Now take the black piece.
capturing_one-by-one =
    .say = A piece stops where it takes. It cannot take two at once.
    .short = Take both black pieces, one at a time.
capturing_reach =
    .say = You can take the other side’s pieces, but never your own.
    .done =
        You may take the knight, but you don’t have to. In chess, nobody is made
        to capture just because they can.
    .short = Tap where the rook can go or take.
    .short-done = Yes, you may take, but you do not have to.
capturing_knight-feast =
    .say =
        A knight takes only the piece that it lands on, not the ones that it
        jumps over.
    .short = Take all three white pieces.
capturing_queen-feast =
    .say = Which one first? Find an order in which every move takes a piece.
    .hint = Start with the knight on the diagonal.
    .short = Take a piece with every move.
