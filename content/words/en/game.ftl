### The screen of a game: its buttons, its players and its moves.

claim-now = Claim on this position
claim-next = Claim on my next move
press-clock = Press the clock
put-back = Put it back
take-back = Take back
play-on = Play on
earlier = Earlier
later = Later
to-mate = The mate
to-result = Back to the result
show-mate = Show the possible mate
keep-playing = Keep playing
resign-yes = Yes, resign
accept-draw = Accept the draw
decline-draw = Decline
rematch = Rematch
to-lessons = Back to the lessons
analyse = Analyse
to-game = Back to the game
side-resigns = { SIDE($color) } resigns
side-offers = { SIDE($color) } offers
offer-draw = Offer draw
claim-draw = Claim draw
claim-with-move = Claim with a move
adjust = I adjust
resign = Resign
title = You against { $name }
moves = Moves
points-ahead = Points ahead
lead = +{ $lead }<unseen> points ahead</unseen>
has-taken = Has taken: { ROLE($roles) }
moves-due-note = Moves until more time is added
moves-due = { $due } to go
delay = Delay { $seconds }
clock-of = { SIDE($color) }'s clock
press-clock-of = Press { SIDE($color) }'s clock
little-time = { SIDE($color) } has little time left.

## The end of a game

farewell-won =
    .title = You beat { $name }!
    .text = Well played.
farewell-lost =
    .title = Good game!
    .text = Every game makes you stronger.
farewell-drawn =
    .title = Good game!
    .text = You get half a point each.
farewell-shared =
    .title = Good game!
    .text = Now shake hands, as chess players do.
