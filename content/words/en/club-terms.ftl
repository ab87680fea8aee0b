### Choosing the terms of a club game.

change = Change the clock and rules
kind = Kind of game
rules = Rules
dots = Dots show where a piece may go
touch-move = Touch-move: touch a piece, and it must move
teaching =
    .label = Teaching game
    .note = you may ask to take a move back
rated =
    .label = Rated game
    .note = every move stands, with no coach
