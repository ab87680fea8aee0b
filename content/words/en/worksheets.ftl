### What to do with the pencil, and the answer key.

you-are = You are { SIDE($color) }
draw-moves = { $moves ->
    [one] Draw or write your move.
   *[other] Draw or write each move.
}
circle-squares = { $isSingle ->
    [true] Circle one square on the board.
   *[false] Circle the squares on the board.
}
circle-option = Circle your answer.
draw-pieces = Draw each piece on its square, or write where it goes.
write-answer = Write your answer.
play-a-partner = Play it on a board with a partner. Write how it went.

## The key. A move is spelled out, for a marker who may not read notation yet.

spelled = { ROLE($role) } { $from } to { $to }{ $promotion ->
    [none] { "" }
   *[other] , making a { ROLE($promotion) }
}{ $san ->
    [none] { "" }
   *[other] { " " }({ $san })
}
# A line is built up a move at a time. The empty string keeps a small letter.
first-move = { $isAlso ->
    [true] { "" }{ spelled }
   *[false] { spelled }
}
next-move = { $isTheirs ->
    [true] { $line }, then their { spelled }
   *[false] { $line }, then { spelled }
}
or-move = { $line } or { spelled }
# Between right answers, which hold commas of their own.
beside = { $earlier }; { $next }
answer = { $answer }.
also-right = Also right: { $others }.
any-route = Any other route of the same length is right too.
good-start = A good start is { spelled }.
any-play = There are many ways: any play that reaches the goal is right.
squares = { $squares ->
    [0] None.
   *[other] { $isSingle ->
        [true] { LIST($squares, join: "or") }.
       *[false] { LIST($squares) }.
    }
}
homes = { $squares ->
    [one] { ROLE($role) } on { LIST($squares) }.
   *[other] { ROLES($role) } on { LIST($squares) }.
}

## The key of a teacher's own set. The moves are in notation.

no-answer = No answer has been given.
on-move = { $move }: { $comment }
variation = { $kind ->
    [right] Also right
    [wrong] Wrong
   *[other] Another line
}{ $after ->
    [none] { "" }
   *[other] , after { $after }
}: { $moves }.
