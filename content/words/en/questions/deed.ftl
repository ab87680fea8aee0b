### What a player may do, and what happens otherwise.

-touch-hint =
    Your own piece must move if it can. Theirs must be taken if it can. The first one
    touched counts first.
may-castle =
    .ask = { $wing ->
        [kingside] May you castle kingside?
       *[queenside] May you castle queenside?
    }
    .hint = Has the king or rook moved? Is the way clear? Is the king safe at every step?
castling-allowed =
    .headline = You may castle
    .text =
        The king and that rook have not moved, nothing is between them, and the king is
        safe at every step.
    .short = Nothing stops you from castling.
may-move =
    .ask = May your { ROLE($role) } go from { $move-from } to { $move-to }?
    .hint = { $hasTouched ->
        [true] { -touch-hint }
       *[false] Look at the move just played.
    }
is-legal =
    .ask = { may-move.ask }
    .hint =
        Are you in check? Does it move that way? Is the way clear? Is the square free? Is
        your king safe after?
    .legal = Yes, it is legal
    .shape = No: wrong shape
    .blocked = No: blocked
    .own-piece = No: own piece
    .king = No: king not safe
legal-move =
    .headline = It is legal
    .text = A { ROLE($role) } moves that way, nothing stops it, and your king is safe afterwards.
you-may = You may
may-retract =
    .ask = May you move it somewhere else?
    .hint = Was the move legal? Have you let go?
retract-allowed = The move was illegal and the clock is not yet pressed, so it may be put back.
may-takeback =
    .ask = May you take it back?
    .hint = What did the players agree before the game?
takeback-allowed = You both agreed to takebacks before the game. Trying again is a good way to learn.
may-offer =
    .ask = May you offer a draw?
    .hint = Have both players made a move?
offer-allowed = Both players have moved. The polite moment is after your move, before you press the clock.
may-adjust =
    .ask = May you tidy a piece now?
    .hint = Whose turn is it?
adjust-allowed = It is your turn, so say "I adjust" and then tidy it.

## Touching a piece

move-after-touch =
    .ask = What now? Make your move
    .hint = { -touch-hint }
touch-kept = That keeps the rule
cannot-move = { THE($piece) } cannot move, so any legal move will do.
cannot-be-taken = { THE($piece) } cannot be taken, so any legal move will do.
adjusted = You said "I adjust" first, so that touch does not count.
en-passant-now = The pawn beside yours has just stepped two squares, so you may take it en passant.
nothing-touched = It is a legal move, and you have touched nothing else.

## Claiming a draw

may-claim =
    .ask = Can you claim a draw?
    .hint = { $isCount ->
        [true] It takes 50 moves each. A capture or a pawn move starts the count again.
       *[false]
            Step back through the moves. Count each time that everything was the same, even
            the right to castle or take en passant.
    }
    .caption = { $san ->
        [none] { "" }
       *[other] Here you mean to play { $san }.
    }
claim-upheld =
    .headline = You can claim
    .text = { $ending-kind ->
        [fifty-moves] Each player has made 50 moves with no capture and no pawn move.
       *[other] That makes three times for the very same position, with the same player to move.
    } Ask for the draw, and it is yours.
too-few-repeats = This position has come up { $ruling-occurrences ->
    [one] { $ruling-occurrences } time
   *[other] { $ruling-occurrences } times
}. A claim needs 3.
not-the-same = { $differs ->
    [turn] At move { $move } it looked the same, but it was the other player’s turn.
    [castling] At move { $move } it looked the same, but the { $squares ->
        [one] rook
       *[other] rooks
    } on { LIST($squares) } still had the right to castle.
    [en-passant] At move { $move } it looked the same, but a pawn could take en passant, on { LIST($squares) }.
   *[pieces] At move { $move } it was nearly the same. Look at { LIST($squares) }.
}
too-few-moves = Moves in a row with no capture and no pawn move: { $moves } each. A claim needs 50.
count-restarted = { $step-captured ->
    [none] The last move, { $san }, moved a pawn.
   *[other] The last move, { $san }, was a capture.
} So the count starts again from 0, and a claim needs 50.

## An illegal move

what-penalty =
    .ask = What happens?
    .hint = Only a tournament has penalties. There, it matters whether this is the first time.
    .caption = { $isStrict ->
        [true] { $isSecond ->
            [true] You make your second illegal move, and press the clock.
           *[false] You make your first illegal move, and press the clock.
        }
       *[false] You try this illegal move.
    }
    .spoken = The move is from { $move-from } to { $move-to }.
    .put-back = Just put it back
    .time = They get time
    .loss = You lose
no-penalty =
    .headline = No penalty
    .text = { $isOnScreen ->
        [true] A screen simply refuses it, and you try again.
       *[false] Friends simply put it back, and you try again.
    }
    .short = { no-penalty.text }
time-penalty = The first one costs time
game-lost = The second one loses
