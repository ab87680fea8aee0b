automatic-draws =
    .title = Draws that just happen
automatic-draws_too-few =
    .say =
        If nobody could ever give checkmate, the position is dead. That is a
        draw at once.
    .short = If nobody could give checkmate it is a draw: is this over?
automatic-draws_two-knights =
    .say = It is dead only if no checkmate is possible, even after bad moves.
automatic-draws_locked =
    .say = It can be dead with many pawns left. Can either king get through?
automatic-draws_fivefold =
    .say = { MEDIUM() ->
        [paper] The same position five times is a draw. Go through the moves, and count.
       *[screen] The same position five times is a draw. Step back with the arrows, and
            count.
    }
    .hint = Has this position come five times?
    .short = The same position five times is a draw: is this game over?
automatic-draws_seventy-five =
    .say = A game that gets nowhere has to stop some time.
    .hint = Have 75 moves each gone by?
    .short = After 75 moves each with no capture or pawn move, is it over?
automatic-draws_last-mates =
    .say = Checkmate always comes first.
    .short = White is to move, after 75 quiet moves each: is this game over?
