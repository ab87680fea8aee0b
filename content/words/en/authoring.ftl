### Making one exercise: its position, and then its answer.

new-exercise = New exercise
exercise-number = Exercise { $number } of { $count }
done = Done
gone =
    .title = This exercise is not in the set
    .text = It may have been removed in another tab.
damaged =
    .title = This exercise is damaged
    .text = Some of it cannot be played. Pupils are not given it until it is mended.
mend = Keep what can be played

## The position

-set-up = Set up the position
empty =
    .headline = { -set-up }
    .text = Pick a piece above or below the board, then tap its square. Or paste a FEN below. Kings are optional.
lawful =
    .headline = { SIDE($color) } to move
    .text = Your pupils will play { SIDE($color) }. This position is ready to use.
bare =
    .headline = { SIDE($color) } to move
    .text = This is ready to use. Without both kings, pieces move and capture, but there is no check or checkmate.
no-mover =
    .headline = { SIDE($color) } has no piece to move
    .text = Add one, or change whose turn it is below.
would-lose =
    .headline = The answer no longer fits
    .text = { $count ->
        [one] One of your moves cannot be played from here, and will go with its comment.
       *[other] { $count } of your moves cannot be played from here, and will go with their comments.
    } The rest stays.
to-answer = Next: the answer
use-position = Use this position
use-anyway = Use it anyway

## The card, for each place in the answer. $color is to move there.

play-answer =
    .headline = Play the answer
    .text = Make the move that your pupils should find for { SIDE($color) }.
no-move =
    .headline = { SIDE($color) } has no move
    .text = This position can be shown, but has no answer to play.
at-start =
    .headline = This is what pupils see
    .text = The answer is { $next }. Play any other move to add it as right or wrong.
play-right =
    .headline = Play another right move
    .text = Pupils who play it will be told that they are right.
play-wrong =
    .headline = Play a wrong move
    .text = Pick one that pupils may try, and then say why it fails.
answer =
    .headline = { $move } is the answer
    .text = { $next ->
        [none] You can stop here. For a longer exercise, play { SIDE($color) }’s { $isAgain ->
            [true] next move.
           *[false] reply.
        }
       *[other] { $isAgain ->
            [true] Pupils should then find { $next }.
           *[false] { SIDE($color) } then replies { $next }.
        }
    }
right =
    .headline = { $move } is right too
    .text = { answer.text }
or-alone = Or switch on “{ is-alone }”, and move again.
other-orders = If another order or route works too, add it as a right move.
last-move = { $isMate ->
    [true] That is checkmate, so it ends here.
   *[false] { SIDE($color) } has no move, so it ends here.
}
reply =
    .headline = The reply is { $move }
    .text = { $next ->
        [none] Now play the next move that pupils should find.
       *[other] Pupils should then find { $next }.
    }
spare =
    .headline = { $move } is a spare move
    .text = Pupils meet only one move at this turn, so they will not see this one.
wrong =
    .headline = { $move } is a wrong move
    .text = Say why, or leave that to the coach. You can also play on, to show what could happen.
sequel =
    .headline = Then { $move }
    .text = A pupil who tries the wrong move sees this played out.
only-shown =
    .headline = These moves are only shown
    .text = They are for the projector. To make them an answer, switch on “{ is-asked }” below.
shown =
    .headline = { $move }
    .text = Add a comment or some arrows for its slide, if you like.
drawing =
    .headline = Draw on the board
    .text = Tap two squares for an arrow, or one square twice for a ring. { $isStart ->
        [true] Pupils see these with the question.
       *[false] Pupils see these with your comment on this move.
    }
more-went =
    .headline = Taken back
    .text = { $count ->
        [one] One more move went with it. Undo brings both back.
       *[other] { $count } more moves went with it. Undo brings them all back.
    }
pruned =
    .headline = The answer is shorter now
    .text = { $count ->
        [one] One move no longer fits. Undo brings it back.
       *[other] { $count } moves no longer fit. Undo brings them back.
    }
another-for-pupil =
    .headline = Another move for the pupil?
    .text = Press “{ add-right }” or “{ add-wrong }” first.

## Fields and buttons

question = Your question
question-like = Such as “Find the fork.”
comment = { $standing ->
    [wrong] Why is { $move } wrong?
    [reply] Your question after { $move } (optional)
    [answer] What to say after { $move } (optional)
    [right] What to say after { $move } (optional)
   *[other] Your comment on { $move } (optional)
}
name = A name for it (optional)
is-alone = Only { SIDE($color) } moves
is-asked = Pupils solve this one
count-right = Count it as right
count-wrong = Count it as wrong
make-answer = Make it the answer
use-spare = Use this one
draw = Draw arrows and rings
stop-drawing = Stop drawing
rub-out = Rub them out
change-position = Change the position
another-exercise = Add another exercise
saves-itself = Everything is saved as you go.

## The list of moves

moves = The moves
standing = { $standing ->
    [answer] The answer
    [right] Also right
    [wrong] Wrong
    [reply] Reply to { $last }
    [sequel] Then
    [shown] { SIDE($color) }
   *[spare] Spare
}
more-moves = { $count ->
    [one] and one more move
   *[other] and { $count } more moves
}
add-right = Add a right move
add-wrong = Add a wrong move
