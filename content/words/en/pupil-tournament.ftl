### What a pupil is told of their tournament. Each id is the `kind` of a fact.

entered = You are in this tournament. It has not started yet.
withdrawn = You have left this tournament. The points that you won still count.
bye = Round { $round }: you sit this one out, and get a point for it.
free = Round { $round }: it is your turn to sit out.
half-bye = Round { $round }: you are away, and get half a point.
absent = Round { $round }: you are not in this round.
on-screen = Round { $round }: you are { SIDE($color) } against { $name } on board { $board }.
on-wood = { on-screen } Play on a wooden board, then tell your teacher who won.
called-off = Round { $round }: your game with { $name } was called off. Ask your teacher what comes next.
won = Round { $round }: you won against { $name }.
drew = Round { $round }: you drew with { $name }.
lost = Round { $round }: { $name } won this time.
won-by-forfeit = Round { $round }: { $name } could not play, so you get the point.
lost-by-forfeit = Round { $round }: you did not play your game with { $name }, so you get no point.

## Around that

finished = That was the last round.
standings = Standings
final-standings = Final standings
crosstable = Crosstable
tabs = Tournament
