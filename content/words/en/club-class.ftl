### A class: its roster, what is set, and its rounds.

name-missing = Type a name first.
name-too-long = “{ $start }…” is too long. A name may have { $most } letters.
namesakes = Two pupils would be called { $name }. Add an initial to one.
class-full = A class may have { $most } pupils, and this would make { $total }.

done = ✓ Done
partly-done = { $done ->
    [0] Not done yet
   *[other] { $done } of { $of }
}

not-in-round = You are not in this round.
sits-out = You sit this round out, and get a point for it.
drew = You drew with { $name }.
won = You won against { $name }.
lost = { $name } won this time.
called-off = Your game with { $name } was called off.
seat = You have { SIDE($color) } against { $name }, on board { $board }.
on-wood = Play on a wooden board, then tell your teacher who won.

# The headings of the results, as a spreadsheet
columns =
    .term = Term
    .round = Round
    .date = Date
    .board = Board
    .white = White
    .black = Black
    .whitePoints = White points
    .blackPoints = Black points
bye = (bye)
