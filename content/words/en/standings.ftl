### A tournament's standings, and why one player is above another.

place = Place
player = Player
points = Points
own-row = <bdi>{ $name }</bdi> (you)
withdrawn = Withdrawn
shares = { $place }=
standings = Standings
during = Standings during round { $round }
after = Standings after round { $round }
final = Final standings
not-begun = The standings begin with the first round.
awaited = { $count ->
    [one] One result is still to come, so the order may change.
   *[other] { $count } results are still to come, so the order may change.
}
edition =
    Tie-breaks follow FIDE’s Play-Off and Tie-Break Regulations, edition of
    1 March 2026.
order = Players level on points are put in order by: { LIST($names) }.
nth = { $last ->
    [1] { $place }st
    [2] { $place }nd
    [3] { $place }rd
   *[other] { $place }th
}

## The tie-breaks

direct-encounter =
    .name = Direct encounter
    .meaning =
        Look only at the games that these players had with each other. Who did
        best?
buchholz-cut =
    .name = Buchholz cut 1
    .meaning =
        Add up the points of everyone you played, but leave out the lowest. More
        means harder games.
buchholz =
    .name = Buchholz
    .meaning = Add up the points of everyone you played. More means harder games.
sonneborn-berger =
    .name = Sonneborn-Berger
    .meaning =
        Add up the points of everyone you beat, and half the points of everyone
        you drew with.
wins =
    .name = Wins
    .meaning = Count the rounds in which you got a whole point, even without playing.

## Why

why = Why?
why-above = Why is { $one } above { $other }?
why-level = Why do { $one } and { $other } share a place?
compare = Compare { $name } with
both-have = { $halves ->
    [0] Neither has a point.
    [1] Both have half a point.
    [2] Both have one point.
   *[other] Both have { $points } points.
}
more-points = { $one } now has more points than { $other }.
stay-level = Every tie-break leaves them level, so they share the place.
leads = { $kind ->
    [sonneborn-berger] { $one } scored against stronger players: { $more } to { $less }.
    [wins] { $one } has more wins: { $more } to { $less }.
   *[other] { $one } had the harder opponents. Their points add up to { $more }, against { $less } for { $other }’s.
}
decided-by = { $name } decides
tried-first = Tried first
tried = What was tried
both-score = { $name }: { $total } each
no-decision = { $name }: no decision

## Direct encounter

their-game = { $outcome ->
    [won] { $one } won the game between them.
    [drew] They drew with each other.
    [awaited] Their game with each other has no result yet.
    [forfeit] Their game was a forfeit. It was not played, so it does not count here.
    [forfeit-won] { $one } won their game by forfeit. In an all-play-all, that counts.
    [forfeit-both] Neither came to their game.
    [twice] They played each other twice, so the two results are averaged.
   *[unmet] They have not played each other.
}
best-among = { $one } did better in the games between the { $count } players who are level.
league = { $state ->
    [all-met] These { $count } have all played each other, so their games make a small table.
    [out-of-reach] Not all of these { $count } have met. But even with the missing games, nobody below could catch { $one }.
    [same] These { $count } have all played each other, and each got the same from those games.
   *[open] These { $count } have not all played each other, and the missing games could change who comes top.
}
not-enough = So it is not enough that { $one } beat { $other }.
repeated = The others on these points have been sorted out, so we look again without them.
among-them = Points against each other
not-met = { $count ->
    [one] Has not played one of them
   *[other] Has not played { $count } of them
}

## A sum

round = Round
opponent = Opponent
counts = Counts
total = Total
entry = { $kind ->
    [awaited] { $name } (still to finish)
    [forfeit] { $name } (forfeit)
    [bye] Bye
    [half-bye] Half-point bye
    [absent] Did not play
    [free] Free round
   *[game] { $name }
}
dummy-own = No game, so we pretend there was an opponent with as many points as { $player }.
dummy-opponent = No game, so it counts the points of { $player } or of { $name }, whoever has fewer.
dummy-draws = No game, so we pretend there was an opponent who drew every round.
adjusted =
    { $name } has { $real }. Rounds missed at the end count as draws here, which
    makes { $total }.
share = { $scored ->
    [1] A win, so their points count in full.
    [0] No point, so nothing is added.
   *[other] A draw, so it counts half of their { $total }.
}
cut = { $cut ->
    [missed] A missed round is left out, instead of the lowest.
   *[lowest] The lowest is left out.
}
