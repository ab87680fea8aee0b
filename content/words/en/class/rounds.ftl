### Pairing a round, its results and the term.

too-few = A round needs two pupils or more.
watch-all = Watch all boards
next-round = Next round
earlier-rounds = Show earlier rounds
round-on = { $awaited ->
    [0] Round { $number }, { $day }
    [one] Round { $number }, { $day }: { $awaited } result to come
   *[other] Round { $number }, { $day }: { $awaited } results to come
}

## A new round

who-is-here = Who is here?
where = Where do they play?
round = Round { $number }
screens =
    .label = On screens
    .note = results come by themselves
wood =
    .label = On wooden boards
    .note = you enter the results
left-out = Left out: { LIST($names) }.
many-left-out = { $count } pupils are switched off, and left out.
not-yet-in = Not signed in yet: { LIST($names) }. Their games will wait for them.
pair = Pair { pupils }
to-round-number = Back to round { $number }

## Games in the way

still-playing = Still playing
still-playing-note = Nobody can be in two games at once. Wait for these to end, or stop them.
leave-out = Leave these pupils out
stop-a-game = Stop a game
stop-game =
    .players = { $white-name } and { $black-name }
    .kind = { $isPaired ->
        [true] A round’s game
       *[false] A friendly game
    }
    .label = Stop
    .name = Stop { $white-name } and { $black-name }
    .title = Stop the game between { $white-name } and { $black-name }?
    .warning = { $isPaired ->
        [true] The result that you give counts for their round.
       *[false] A friendly game counts for no round.
    } With a result, they both keep the game. No rating changes.
wins = { $name } wins
drawn = A draw
no-result = No result: call it off
call-off-friendly =
    .label = Call off the friendly games
    .title = Call off { $count } friendly games?
    .warning = They end at once, with no result, and are not kept. No rating changes.
    .action = Call them off

## Its boards

on-wood = On wooden boards. Press each result as it comes in, or another to correct it.
on-screens = On screens. Results come in by themselves; press another to correct one.
sits-out = <bdi>{ $name }</bdi> sits out, and gets a point.
delete-round =
    .label = Delete round { $number }
    .title = Delete round { $number }?
    .warning =
        Games still in play are called off. The round leaves the ladder and
        the downloads. This cannot be undone.
    .action = Delete the round

## On paper

pairings = Pairings

## Live boards

ready = Ready
nobody-playing = Nobody is playing
live-note = Every game that your pupils play on screens shows here, live.
to-round = Go to the ladder
to-tournaments = Go to the tournaments
in-play = { $count ->
    [one] { $count } game in play
   *[other] { $count } games in play
}
live-game = { $board ->
    [none] Game
   *[other] Board { $board }
}<unseen>: { $white } against { $black }</unseen>
watch-game = Watch { $white } against { $black }
at-move = Move { $number }
away = Away: { LIST($names) }

## The term

standings = Standings
no-rounds = No round has been played this term.
pair-round = Pair a round
download = Download
download-note = Both files cover every term. The PGN has tournaments and friendly games too. The results open in a spreadsheet.
download-results = Results as CSV
download-games = Games as PGN
no-games = No game has been finished on screens yet.
new-term-fold = A new term
new-term-note =
    The ladder starts again. Pupils keep their cards and progress.
games-file = { $name } games
results-file = { $name } results
standings-after = { $count ->
    [one] The term’s ladder after { $count } round
   *[other] The term’s ladder after { $count } rounds
}
new-term =
    .label = Start a new term
    .title = Start a new term?
    .warning =
        Everyone goes back to no points. This term’s results stay in the
        downloads, but can no longer be typed in or corrected.
    .action = Start again from round 1
