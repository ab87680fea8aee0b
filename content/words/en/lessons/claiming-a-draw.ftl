claiming-a-draw =
    .title = Claiming a draw
claiming-a-draw_threefold =
    .say = { MEDIUM() ->
        [paper] When a position stands for the third time, you may ask for a draw: a claim.
            Go through the moves, and count.
       *[screen] When a position stands for the third time, you may ask for a draw: a claim.
            Step back with the arrows, and count.
    }
    .short = It takes the same position three times: can you claim a draw?
claiming-a-draw_turn =
    .say =
        It is the same position only if it is the same player’s turn. Who was to
        move each time?
    .short = The same player must be to move: can you claim a draw?
claiming-a-draw_castling =
    .say =
        The rights to castle must be the same too. A rook that has moved has
        lost its right.
    .short = The right to castle must be the same: can you claim a draw?
claiming-a-draw_coming =
    .say =
        You may claim if your next move makes the third time. Write it down, and
        tell the arbiter: the referee.
    .short = You mean to play Kh7, so can you claim a draw?
claiming-a-draw_en-passant =
    .say =
        A chance to take en passant also makes a position different. Look at the
        first time.
    .short = A chance of en passant makes it different: can you claim a draw?
claiming-a-draw_fifty =
    .say =
        There is a claim after 50 moves too. Any capture or pawn move starts
        that count again.
    .short = After 50 moves each with no capture or pawn move, can you claim?
