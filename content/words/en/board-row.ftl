### One board of a round, on the ladder or in a tournament.

board-badge = <unseen>Board </unseen>{ $board }
bye = Bye
watch = Watch
replay = See game
called-off = Called off
result-on = Result on board { $board }
white-won = White won
draw = Draw
black-won = Black won
stop-game =
    .title = Stop the game on board { $board }?
    .warning = { $outcome ->
        [neither] The game between { $white-name } and { $black-name } is called off, and neither gets a point.
       *[other] { $white-name } and { $black-name } are still playing. They are told your result, and keep the game with it. It changes no rating.
    }
    .action = { $outcome ->
        [white-won] Stop it: White won
        [black-won] Stop it: Black won
        [draw] Stop it: Draw
       *[other] Stop it, and give the forfeit
    }
play-again =
    .label = Play it again
    .title = Play board { $board } again?
    .warning =
        A new game starts at once for { $white-name } and { $black-name }. Only its
        result will count.
    .action = Start a new game

## Further away

more = More for board { $board }
board-title = Board { $board }: { $white-name } and { $black-name }
did-not-come = { $name } did not come
neither-came = Neither came
forfeit-note = Whoever came gets the point, as a forfeit.
absent = Did not play
clear = Clear the result
