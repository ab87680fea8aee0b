en-passant =
    .title = En passant
en-passant_first =
    .say =
        That black pawn just stepped two squares, to sneak past yours. You may
        take it as if it had stepped only one: move to d6.
    .done =
        This capture is called en passant (say "on pass-on"). It is French for
        "in passing".
    .shown = When a pawn runs past yours, you may still take it.
    .short = Now take the pawn that ran past.
    .short-done = That is called en passant!
en-passant_black =
    .say =
        Your pawn must be right beside the one that stepped two squares. It
        lands on the square that was skipped.
    .short = Take the pawn en passant, on the square that it skipped.
en-passant_which =
    .say =
        It is now or never: only the pawn that has just moved can be taken this
        way. Its move is coloured on the board.
    .short = Take the pawn that has just moved, en passant.
en-passant_one-step =
    .say = This black pawn has just arrived too, but it came only one square.
    .done = No en passant here. It works only after a two-square step.
    .short = Black’s pawn came one square, so where can yours go?
en-passant_both =
    .say =
        En passant is a choice, like any other capture. White’s pawn has just
        stepped two squares.
    .short = White’s pawn just ran past, so where can yours go?
