### What all the questions with options share.
### A question's other attributes are the labels of its options.

options =
    .yes = Yes
    .no = No
    .white = White
    .black = Black
# $headline is the truth of the matter.
chosen = { $isRight ->
    [true] Right! { $headline }
   *[false] Not quite. { $headline }
}
chosen-short = { $isRight ->
    [true] Right! { $reason }
   *[false] Oops! { $reason }
}
authored-hint = Think about what would happen next, after each answer.
authored-headline = { $isRight ->
    [true] Right!
   *[false] Not quite
}

## What the board cannot show of a game

venue = { $venue ->
    [screen] You are playing on a screen.
    [friends] This is a game between friends.
    [teaching] This is a teaching game, with takebacks.
   *[tournament] This is a tournament.
}
quiet-moves = { $endedBy ->
    [none] Here each player has made { $moves } moves with no capture or pawn move.
   *[other] After { $moves } moves each with no capture or pawn move came { $endedBy }.
}
doer = { $isFirst ->
    [true] Here { YOU($color) }
   *[false] Then { YOU($color) }
}
did-move = { doer } played { $san }.
did-touch = { doer } touched { OWN($piece) }.
did-adjust = { doer } said "I adjust".
did-offer = { doer } offered a draw.
did-accept = { doer } said yes.
did-resign = { doer } resigned.
did-press = { doer } pressed the clock.
