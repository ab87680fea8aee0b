### The choices that games on this device and in a club share.

chess960-number = Chess960 start, 0 to 959
shuffle = Shuffle
color = Your colour
moves-first = moves first
lots = Draw lots
lots-note = let luck decide
odds = { $showsRatings ->
    [true] A head start (the game is then not rated)
   *[false] A head start
}
no-odds = None
odds-of = { $giver ->
    [me] I start without a { ROLE($role) }
   *[them] My opponent starts without a { ROLE($role) }
}
clock = Clock
no-clock =
    .label = No clock
    .note = take your time
fifteen-plus-ten =
    .label = 15 + 10
    .note = 15 minutes, and 10 seconds a move
half-an-hour =
    .label = 30 minutes
    .note = for each player
custom-clock =
    .label = Custom
    .note = set your own times
