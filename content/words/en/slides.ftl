### What the projector says of an answer.

move-name = { $isCastling ->
    [true] The king castles
   *[false] { ROLE($role) } { $from } to { $to }{ $promotion ->
        [none] { "" }
       *[other] , making a { ROLE($promotion) }
    }
}
piece-put = { ROLE($role) } on { $square }
squares = { LIST($squares) }
other-moves = { LIST($moves, join: "or") }
label = { $kind ->
    [answer] The answer
    [also-right] Also right
    [wrong] Why not this?
    [side-line] What if { SIDE($color) } plays this?
    [reply] { SIDE($color) } replies
   *[game] { SIDE($color) } plays
}
good-start = A good start
many-ways = There are many ways
play-on = Play on together, on the board.
tried = { $count ->
    [one] One pupil tried this
   *[other] { $count } pupils tried this
}
what-is-wrong = { $isLater ->
    [true] This came later, after the first moves. What is wrong with it?
   *[false] What is wrong with it?
}
cannot-show = This slide cannot be shown.
our-answers = { $count ->
    [0] No answers yet
   *[other] Our answers
}
others = Something else
