### Who plays in a tournament.

players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
players-note = Press a name if that player will miss a round, or is leaving.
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
list-headings = { name-headings } first last full given family rating elo grade no number nr
# A column with one of these above it shows that the rest of its line is headings.
name-headings = name names firstname lastname surname forename player players pupil pupils student students
not-a-name = “{ $name }” is not a name. Put a name on each line, and any rating after it.
stray-column = “{ $name }” has more than a name and a rating. Paste only those columns.
several-names = “{ $name }” looks like several names. Give each a line of its own.
name-too-long = “{ $name }” is too long. A name may have { $longest } letters.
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
