### Calling a member to a board, from any page.

label = Your club game
begun =
    .headline = Your game with { $name } has begun!
    .text = { $hasClock ->
        [true] You play { SIDE($color) }, with a clock.
       *[false] You play { SIDE($color) }.
    }
still-on =
    .headline = Your game with { $name } is still on.
    .text = { $hasClock ->
        [true] Your clock may be running.
       *[false] Go back to finish it.
    }
to-board = Go to your board
later = Later
rematch =
    .headline = { $name } asks for a rematch!
    .text = Do you want to play again?
yes = Yes, play
no = No, thanks
no-rematch =
    .headline = There is no rematch.
close = Close
