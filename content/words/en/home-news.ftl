### The home page's one chart. Its title says what the chart shows.

hanging = { $kind ->
    [fewer] You are leaving fewer pieces to be taken
    [more] More of your pieces have been left to be taken lately
    [never] You are keeping your pieces safe
   *[steady] You leave about as many pieces to be taken as before
}
illegal = { $kind ->
    [fewer] You are trying fewer moves that are not allowed
    [more] You have tried more moves that are not allowed lately
   *[other] You still try a move that is not allowed now and then
}
-help = { $isHelped ->
    [true] with help
   *[false] on your own
}
hanging-key =
    Pieces left to be taken in your last { $games } reviewed games { -help }. The
    newest is on the right.
illegal-key =
    Moves that were not allowed in your last { $games } games { -help }. The newest
    is on the right.

## Until the games show anything

stars = { $total ->
    [one] You have won a star
   *[other] You have won { $total } stars
}
puzzles = { $puzzles ->
    [one] You have solved your first puzzle
   *[other] You have solved { $puzzles } puzzles
}
no-trend = Every game teaches you something
too-soon = Play and review a few games, and you will see here how you are getting on.
see-progress = All my progress
see-shelf = My shelf
