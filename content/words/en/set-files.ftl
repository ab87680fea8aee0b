### A teacher's set, from a file and to one.

import = Import PGN
add-from-text = PGN, study or FEN
add-from-game = From a game
add-from-adoube = Adoube’s exercises
import-title = Import exercises
what-is-read = From a PGN file, a Lichess study, or positions as FEN.
choose-file = Choose a file
paste = Or paste it here
import-text = Import the text
how-read =
    Each game or chapter becomes an exercise. Its main line is the answer. A
    variation is a wrong move, or another right answer if it is marked “!”.
reading = Reading…
pasted = Pasted exercises
part = { $title } ({ $number })

## Why nothing came in.

nothing-there = There is nothing in it to read.
study-address =
    That is a study’s address, and Adoube fetches nothing from other sites. Open
    the study on Lichess, press “Share & export”, and download “Study PGN”. Then
    choose that file here.
address =
    That is a web address, and Adoube fetches nothing from other sites. Download
    the PGN from that page, and choose the file here.
file-too-large = It is over { $most } MB. Save the part that you want as a smaller file.
too-many-chapters = It has over { $most } games or positions. Save the part that you want as a smaller file.
none-usable = Nothing could be imported.

## What came of it.

added = { $count ->
    [one] 1 exercise was added to this set.
   *[other] { $count } exercises were added to this set.
}
made = { $count ->
    [one] This set was made:
   *[other] These { $count } sets were made:
}
overflowed = A set holds { $most } exercises, or fewer if they are long. The rest went into another.
here-already = { $count ->
    [one] 1 exercise is here already, so it was not added again.
   *[other] { $count } exercises are here already, so they were not added again.
}
add-again = Add again
unanswered = { $count ->
    [one] 1 position has no answer. It is a slide until you play one.
   *[other] { $count } positions have no answer. They are slides until you play one.
}
whole-games = { $count ->
    [one] 1 is a whole game, to show as slides.
   *[other] { $count } are whole games, to show as slides.
} To ask about one position of a game, add it with “From a game”.
remarks = To look at in the file
chapter = { $title ->
    [none] Number { $number } in the file
   *[other] Number { $number } in the file, “{ $title }”,
}
left-out = { chapter } was left out.
came-in = { chapter } came in.
more-remarks = And { $count } more.
import-more = Import more
done = Done
unreadable = Line { $problem-line }: { $problem-message }
unplayable = The move { $move } cannot be played on this board.
null-move = Its main line has a pass, which nobody can play.
too-long = It has a line of more than { $most } moves.
too-deep = Its variations lie more than { $most } deep.
too-big = It has more moves and comments than a whole set can hold.
shortened = A long comment in it was cut to { $most } letters.

## Export

export = Export PGN
not-exported = The set could not be exported. Mend or remove any exercise that is marked as damaged, and try again.
the-answer = Answer: { $answer }
