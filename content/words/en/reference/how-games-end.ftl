section_how-games-end =
    .title = How games end
resigning =
    .title = Resigning
    .text =
        A player may give up at any time, and then loses. But it is a draw if
        the other side could never have given checkmate. While you are learning,
        play on: people make mistakes.
    .also = resign, resignation, give up
time =
    .title = Running out of time: the flag
    .text =
        In a game with a clock, a player whose time runs out loses. We say that
        their flag has fallen. It is a draw instead if the other side could
        never have given checkmate.
    .also = flag, flag fall, timeout, win on time
draw =
    .title = Draws
    .text =
        A draw is a game with no winner. Some draws happen by themselves:
        stalemate, a dead position, five repetitions, or 75 moves. Some must be
        claimed: three repetitions, or 50 moves. The players may also agree to
        one.
    .also = tie
dead-position =
    .title = Dead position
    .text =
        If nobody could ever give checkmate, the game is drawn at once. There
        may be too few pieces, such as a king and a bishop against a king. Or
        the pawns may be locked so that nothing can get through.
    .also = insufficient material, lone king
repetition =
    .title = The same position again
    .text =
        When a position comes up for the third time, the player to move may
        claim a draw. The fifth time, it is a draw by itself. "The same" means
        the same pieces on the same squares, the same player to move, and the
        same rights to castle and take en passant.
    .also = repetition, threefold, 3-fold, fivefold, 5-fold, threefold repetition, perpetual check, claim
fifty-moves =
    .title = 50 and 75 moves
    .text =
        After 50 moves each with no capture and no pawn move, the player to move
        may claim a draw. After 75 it is a draw by itself, unless that last move
        is checkmate. Here the count is one move short of 50.
    .also = 50 moves, fifty moves, 75 moves, seventy-five moves, claim
agreed-draw =
    .title = Agreeing a draw
    .text =
        Once both players have moved, either may offer a draw. The other can
        accept, say no, or simply play on. An offer cannot be taken back.
    .also = offer, draw offer, agreement
results =
    .title = Writing the result
    .text =
        1-0 means that White won, and 0-1 that Black won. ½-½ is a draw: half a
        point each.
    .also = score, 1-0, 0-1, 1/2, 1/2-1/2
