### The question that comes before a reason. $them is the opponent's colour.

stuck-king =
    .headline = Can { SIDE($them) } still move?
    .text = Tap the king that has nowhere to go.
    .short = { stuck-king.text }
own-mate =
    .headline = Can you find the checkmate?
    .text = This is the board before your move. Tap the piece that could give checkmate.
    .short = Tap the piece that could have given checkmate.
own-capture =
    .headline = { $tookLess ->
        [true] What else could you take?
       *[false] What could you take?
    }
    .text = This is the board before your move. Tap the { $tookLess ->
        [true] piece that was better to take.
       *[false] piece that you could win.
    }
    .short = Tap the piece that you could have won.
own-chance =
    .headline = What could you have done here?
    .text = Tap the piece of yours that had a strong move.
    .short = { own-chance.text }
their-mate =
    .headline = How can { SIDE($them) } attack your king now?
    .text = Tap the piece that { SIDE($them) } would move.
    .short = Tap the piece that can attack your king.
their-move =
    .headline = What can { SIDE($them) } do now?
    .text = { SIDE($them) } has a strong move. Tap the piece that makes it.
    .short = Tap the piece that { SIDE($them) } wants to move.
their-capture =
    .headline = What can { SIDE($them) } take now?
    .text = Tap the piece of yours that is in danger.
    .short = { their-capture.text }
other-move =
    .headline = What else could you have played?
    .text = Tap the piece that you would move now.
    .short = { other-move.text }

## Before the reason's headline.

pointed-right = Yes!
pointed-wrong = Not that one.
