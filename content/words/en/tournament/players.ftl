### Who plays in a tournament.

players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
players-note = Press a name to give a bye, or to take the player out.
withdrawn = Withdrawn
misses = { $rounds ->
    [one] Misses round { LIST($rounds) }
   *[other] Misses rounds { LIST($rounds) }
}

## Entering

add-players = Add players
add-latecomers = Add a late entry
add = { $count ->
    [0] Add
   *[other] Add { players }
}
who-plays = Who is playing?
no-pupils = This class has no pupils yet. Add them first, on the class’s page.
names = Names, one on each line
names-note = Type them, or paste a list. A rating may follow a name, as in “Amy 1200”.
nobody = { $isInClub ->
    [true] Choose a pupil first.
   *[false] Type a name first.
}
half-byes = Half a point for each round missed
late-to-table = If one player sits out each round, one latecomer can take that place, and catch up on the games missed.
# A pasted line with only these words is taken for a table's headings.
list-headings = name names first last full surname forename player players pupil pupils student students rating elo grade no number nr
not-a-name = One line has a number but no name. Put each name first, and any rating after it.
name-too-long = “{ $name }” is too long. A name may have { $most } letters, and each needs a line of its own.
not-a-rating = { $name } has { $rating } after their name. A rating runs from { $least } to { $most }: correct it, or leave it out.

## One player

player-name = Name
rename = Rename
strike = Take off the list
withdraw = Withdraw
return = Bring back
withdraw-note = { $isSwiss ->
    [true] A player who withdraws keeps their points, and is left out of later rounds. They can come back.
   *[false] A player who withdraws keeps their points, and forfeits their games in later rounds. They can come back.
}
leave = { $leave ->
    [half] Away, with half a point
    [zero] Away, with no point
   *[plays] Plays
}
