pawn =
    .title = The pawn
pawn_step =
    .say =
        The smallest piece is the pawn. It steps one square straight ahead, and
        never goes back.
    .shown = A pawn steps straight ahead.
    .short = Now step to the star.
pawn_double-step =
    .say =
        This is the row where pawns start. On its very first move, a pawn may go
        two squares instead of one.
    .hint = Two squares first, then one.
    .shown = A pawn’s first step can be two squares.
    .short = Now get the star in two moves.
pawn_takes =
    .say =
        A pawn takes differently from how it walks: one square diagonally
        forward.
    .shown = A pawn takes on a slant.
    .short = Now take both black pieces.
pawn_blocked =
    .say =
        A pawn cannot take straight ahead. Any piece right in front of it stops
        it.
pawn_no-jump =
    .say = To go two squares, it needs both of them to be empty.
pawn_careful =
    .say = Don’t rush! A pawn cannot come back for a piece that it has passed.
    .hint = Take just one step first, so that you can take the knight.
    .short = Take both pieces, and do not rush past.
    .short-hint = Start with just one step.
