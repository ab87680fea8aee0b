### A tournament's rounds, from pairing to the last result.

round-of = Round { $number } of { $of }
watch-all = Watch all boards
show-round = Show a round
round = Round { $number }
to-round = Go to round { $number }
no-round =
    .title = No round is paired yet
    .text = { $hasPlayers ->
        [true] You will see the pairings before the round starts, and can change them.
       *[false] A round needs two players or more.
    }
take-back =
    .label = Take back round { $number }
    .title = Take back round { $number }?
    .warning = { $isDraft ->
        [true] It has not started, so only its pairings go. You can pair it again.
       *[false] { $isInClub ->
            [true] Its pairings and results are deleted, and games still in play are called off. This cannot be undone.
           *[false] Its pairings and results are deleted. This cannot be undone.
        }
    }
    .action = Take it back

## Before it starts

draft = { $maySwap ->
    [true] Check the pairings, then start the round. To swap two players, press one and then the other.
   *[false] These pairings come from the table, so that everyone meets everyone.
}
draft-places = A board’s last button moves it between screens and wood.
not-started = { $count ->
    [0] Not started yet
   *[other] { $count } not signed in
}
start = Start round { $number }
swap-with = Who swaps with { $name }?
is-away = Away this round
turn = Give { $name } White
placed = { $isOnScreens ->
    [true] On screens
   *[false] On wood
}
not-signed-in = Not signed in yet: { LIST($names) }. Their games will wait, or you can move those boards to wood.
not-entered = In the class, but not in this tournament: { LIST($names) }. You can add them under Players.
left-out = { $isHalf ->
    [true] Not in this round, with half a point: { LIST($names) }.
   *[false] Not in this round: { LIST($names) }.
}

## Its results

press-results = Press each result as it comes in, or another to correct it.
come-by-themselves = { $isOnBoth ->
    [true] Results on screens come in by themselves. Press those from wooden boards.
   *[false] Results come in by themselves. Press one to stop a game, or to correct it.
}
correcting = Press another result to correct one. The standings change at once.
pairings-stand = Later rounds that have started keep their pairings.
paired-afresh = Round { $number } has not started, so it would be paired afresh.
has-bye = <bdi>{ $name }</bdi> sits out, and gets a point.
is-free = <bdi>{ $name }</bdi> has no game in this round.
may-join = { $other } has the bye in round { $number }, and could play someone who has just come.
join =
    .label = Pair { $name } with { $other }
    .title = Pair { $name } with { $other }?
    .warning = They play on a new board in round { $number }. { $other } then has no bye, and no free point.
    .action = Pair them
move-to-wood =
    .label = Move to a wooden board
    .title = Move to a wooden board?
    .warning = Their game on screens is called off. They play on wood, and you enter the result.
    .action = Move it
move-to-screens =
    .label = Move to screens
    .title = Move to screens?
    .warning = A new game starts at once on both players’ screens.
    .action = Move it

## What comes next

awaited = { $count ->
    [0] Every result is in
    [one] { $count } result to come
   *[other] { $count } results to come
}
awaited-earlier = Round { $round } still needs a result
pair = Pair round { $number }
end-here = End after round { $number }
finished = The tournament is over
final-standings = Final standings
certificates = Certificates
