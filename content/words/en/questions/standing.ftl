### How a game stands.

whose-turn = It is { SIDE($turn) }’s turn.
standing-check =
    .ask = Is your king in check?
    .hint = Take each enemy piece in turn. Could it get to your king?
    .short-hint = Could any of their pieces get to your king?
standing-mate =
    .ask = Is this checkmate?
    .hint = Try all three ways out: move the king, take the attacker, block.
    .caption = { whose-turn }
    .short = It is { SIDE($turn) }’s turn: is this checkmate?
standing-stalemate =
    .ask = Checkmate, stalemate or neither?
    .hint = First ask: is the king attacked? Then: is there any move at all?
    .caption = { whose-turn }
    .checkmate = Checkmate
    .stalemate = Stalemate
    .neither = Neither
    .short = It is { SIDE($turn) }’s turn: checkmate, stalemate or neither?
standing-result =
    .ask = Is this game over?
    .hint = Is the king attacked? Is there any move at all? Could anyone still give checkmate?
    .caption = { whose-turn }
    .white = White won
    .black = Black won
    .draw = A draw
    .play-on = Play on
    .short = It is { SIDE($turn) }’s turn: is this game over?
standing-score =
    .ask = What is the result?
    .hint = White’s score comes first. A win is 1, and a draw is ½ each.
    .white = 1-0
    .black = 0-1
    .draw = ½-½
    .play-on = { standing-result.play-on }
standing-flag =
    .ask = { SIDE($turn) }’s flag fell: who wins?
    .hint =
        Look at { SIDE($other) }’s pieces. Could they ever give checkmate, even if
        { SIDE($turn) } helped?
    .draw = Nobody
in-check =
    .headline = It is check
    .text = { $ruling-checkers ->
        [one] { THE($ruling-checkers) } attacks your king.
       *[other] { THE($ruling-checkers) } attack your king.
    }
    .short = { in-check.text }
not-in-check =
    .headline = No check
    .text = No piece could take your king on { $king }.
can-move = { $isCheck ->
    [true] It is only check
   *[false] There is a move
}
why-checkmate = The king is in check, with no way out.
why-stalemate = There is no check and no move, so it is stalemate.
nothing-agreed =
    .headline = Nothing was agreed
    .text = An offer ends the game only if the other player says yes. Making a move says no.
not-claimed =
    .headline = It does not stop yet
    .text =
        A game stops by itself only at the fifth time, or after 75 moves each. Until then,
        someone has to ask for the draw.
mate-possible =
    .headline = Someone could still win
    .text = It may take a bad mistake, but a checkmate could still happen.
mate-shown = { MEDIUM() ->
    [paper] { "" }
   *[screen] The board shows one.
}
won-by-help = { MEDIUM() ->
    [paper] { SIDE($winner) } could still have given checkmate, with enough help.
   *[screen] { SIDE($winner) } could still have given checkmate, with enough help. The board
        shows one way.
}
white-score = With 1-0, White gets the point.
black-score = With 0-1, Black gets the point.
draw-score = With ½-½, the point is shared.
fallen-flag = A player whose flag falls cannot win.
