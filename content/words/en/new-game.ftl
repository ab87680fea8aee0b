### Choosing a game to play on this device.

title = Who will you play?
practice-title = A game by tournament rules
practice-note =
    Move the piece that you touch, press your clock, and write every move down.
opponent = Your opponent
suggested = suggested
friend = A friend
friend-style = Sit side by side, and take turns on this screen.
start = Start the game
analysis =
    .title = Analysis board
    .note = Try out moves, or set up any position.
chess-clock =
    .title = Chess clock
    .note = For a game on a real board.

## The options, in a word or two each

options = Options
chip-color = { SIDE($color) }
chip-lots = Either colour
chip-no-clock = No clock
chip-clock = { $seconds ->
    [0] { $minutes } min
   *[other] { $minutes } + { $seconds }
}
chip-coach = { $isOn ->
    [true] Coach on
   *[false] Coach off
}
chip-tournament = Tournament rules
chip-no-takebacks = No takebacks
chip-touch-move = Touch-move
chip-chess960 = Chess960
chip-odds = Head start
