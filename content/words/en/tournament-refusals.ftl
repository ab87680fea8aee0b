### Why a change to a tournament is refused. Each id is the `kind` of a fact.

moved-on = The tournament has changed since this page showed it. Look again, and then try once more.
too-few-players = A round needs at least two players.
too-many-players = This kind of tournament takes up to { $most } players.
name-taken = That would put { $name } on the list twice. If two players have that name, add an initial.
has-played = { $name } is part of a round that has started, and so stays on the list. Withdraw them instead.

## Rounds

no-rounds-left = Every round has been paired.
results-awaited = Round { $round } still needs a result on every board. The next round is paired by the points.
no-pairing = Round { $round } cannot be paired within the rules. Two players would meet again, or someone would have a second bye or one colour too often.
rounds-played = Round { $round } has started, so there cannot be fewer rounds than that.
system-settled = The first round has started, so the kind of tournament cannot change.
is-paired = { $name } is in the pairings of round { $round }. If they did not come, give a forfeit.

## A Swiss

have-met = { $name } and { $other } played each other in round { $round }. No two players may meet twice.
second-bye = { $name } had a point without playing in round { $round }, and may not have another.
color-too-often = { $color ->
    [white] { $name } would have White too often: three times running, or three times more than Black.
   *[black] { $name } would have Black too often: three times running, or three times more than White.
}

## An all-play-all

table-settled = An all-play-all follows a fixed table. Once it has started, that change would spoil the later rounds.
table-has-no-leave = In an all-play-all, everyone meets everyone. Play the game on another day, or give a forfeit.
