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
   *[other] You try about as many moves that are not allowed as before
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
badges = { $total ->
    [one] You have won a badge
   *[other] You have won { $total } badges
}
puzzles = { $puzzles ->
    [one] You have solved your first puzzle
   *[other] You have solved { $puzzles } puzzles
}
no-trend = Every game teaches you something
too-soon = Play and review a few games, and you will see here how you are getting on.
puzzle-rating = The line is your puzzle rating. It is now about { $rating }.
see-progress = All my progress
see-shelf = My shelf
