### What the card says during a game, beyond the arbiter's rulings.

## Whose turn it is

to-move = { WHO($turn) ->
    [you] Your move
   *[other] { SIDE($turn) } to move
}
waiting = Waiting for { $name }
thinking = { $name } is thinking
moving-second = { $turn ->
    [white] You play Black, and White moves first.
   *[black] You play White, and Black moves first.
}
how-to-begin =
    Pick a { COLOR($turn) } piece, then a square for it. To win, attack the other
    king so that it cannot escape.
chess960 =
    In Chess960, castle by moving your king onto your rook. They end up on their
    usual squares.
touch-move =
    Think first: a piece that you touch has to move. To straighten one, press
    “I adjust” before you touch it.
tip = Tip: { $advice }
# What a young learner is told of the piece in their hand.
how-it-moves = { $piece-role ->
    [pawn] A pawn walks straight, and takes on a slant.
    [knight] A knight jumps in an L.
    [bishop] Bishops go on a slant.
    [rook] Rooks go in straight lines.
    [queen] Queens go straight or slanting.
   *[king] The king takes one step.
}
second-try =
    .headline = Try another move
    .text = Before you make it, ask what they could do next.
too-soon =
    .headline = That try came too soon
    .text = The players take turns, one move each. Now it is your turn again.
rook-can-castle =
    .headline = This rook can castle
    .text =
        The king is on its castling square already. To castle, jump the rook over
        it to { $landing }.
looking-back = Looking back
beginning = This is how the game began.

## As at a real board

press-owed =
    .headline = { WHO($color) ->
        [you] Now press your clock
       *[other] { SIDE($color) }, press your clock
    }
    .text = { $movedAgain ->
        [true] { why-press } You have moved already.
       *[false] { why-press }
    }
why-press = { $hasClock ->
    [true] Your time runs until you do. Tap your clock, or press the space bar.
   *[false] That completes your move.
}
adjusting =
    .headline = “I adjust”
    .text = Now tap the piece to straighten it. That touch will not count.
adjusted =
    .headline = Nice and straight
    .text = You said “I adjust” first, so touching { THE($piece) } does not count.

## Draws and resigning

resigning =
    .headline = Give up this game?
    .text = To resign is to stop playing and let the other player win.
offering =
    .headline = Who offers the draw?
    .text = A draw ends the game with no winner, if the other player agrees.
claiming =
    .headline = Claim a draw?
    .text =
        You need the same position for the third time, or 50 moves each with no
        capture and no pawn move. A claim is also an offer of a draw.
declaring =
    .headline = Which move will you make?
    .text =
        Show it on the board, or type it. The claim is for the position after
        that move, and you cannot change it.
plays-on =
    .headline = No draw
    .text = { $isAhead ->
        [true] { $name } is ahead, and wants to try to win.
       *[false] { $name } thinks that there is still plenty to play for.
    } So the game goes on.
touched-away =
    .headline = No draw
    .text = Touching a piece says no to the offer of a draw, so the game goes on.

## The mate behind a win on time

helping =
    .headline = How { SIDE($winner) } could still mate
    .text =
        These are not good moves: both sides are helping. It is enough that
        checkmate is possible. Step { $step } of { $steps }.
could-mate =
    .headline = { helping.headline }
    .text = That is checkmate. It could still have happened, so { SIDE($winner) } wins.

## When play stops

deciding =
    .headline = Play has stopped
    .text = The result is being worked out.
undecided =
    .headline = The result is not worked out
    .text = Part of Adoube did not load. Your game is kept.
stalled =
    .headline = The computer cannot move
    .text =
        Its chess program did not load, or did not answer. Your game is kept, and
        nobody is losing time.
