### The review of a game.

title = Review of a game
no-moves =
    .title = Nothing to review
    .text = No move was made in this game.
stage = Review
whose =
    .headline = Which side were you?
    .text = { $white ->
        [none] { "" }
       *[other] { $white } had White.{ " " }
    }{ $black ->
        [none] { "" }
       *[other] { $black } had Black.{ " " }
    }The coach will look at your side’s moves.
your-side = You played { SIDE($color) }.
other-side = No, I was { SIDE($color) }
wait =
    .headline = One moment
    .text = The coach looks at every move of the game. That takes a few seconds.
progress = Progress
work = { $state ->
    [working] The coach is looking through the game.
    [cancelled] The coach has stopped looking.
   *[failed] The coach’s chess program did not load, or did not answer.
}

## Captions. A first review comes before notation is taught: bishop to a6 (2. Ba6)

-move = { $step-isCastling ->
    [true] castling
   *[false] { ROLE($step-piece-role) } to { $step-move-to }
} ({ $written })
after-move = After { -move }
before-move = Before { -move }
you-chose = Here you chose { -move }
you-played = You played { -move }
the-start = The start

## The learner looks first.

stage-you-first = Review: you first
pick =
    .headline = Where did the game turn?
    .text = Step through the game. Stop on the move of yours that you most wish you could change.
    .short = Find the move that you most wish you could change.
this-move = It was this move
skip-this = Skip this
why =
    .headline = What went wrong there?
    .text = Tick each yes.
    .short = Tick what went wrong there.
suspicion = { $suspicion ->
    [threat] Did I miss a threat?
    [loose] Did I leave a piece to be taken?
    [king] Did I make my king less safe?
    [miss] Did I miss something to take?
   *[haste] Did I move too fast?
}
ask-coach = Ask the coach

guess-found =
    .headline = You found one
    .text = The coach agrees that { $move } was a mistake.{ $sawWhy ->
        [true] { " " }You saw why, as well.
       *[false] { "" }
    }
guess-sound =
    .headline = Good news
    .text = { $label ->
        [inaccuracy] { $move } was only a small slip.
        [best] { $move } was the best move.
       *[other] { $move } did not change the game much.
    }{ $turnedElsewhere ->
        [true] { " " }The game turned somewhere else.
       *[false] { "" }
    }

## The coach's turn.

stage-moment = { $of ->
    [none] Review: moment { $number }
    [1] Review: the big moment
   *[other] Review: moment { $number } of { $of }
}
with-motif = { $headline }: { MOTIF($motif) }
play-it-out = Play it out
pause = Pause
stage-line = { $of ->
    [1] What could happen
   *[other] What could happen: { $number } of { $of }
}
better-move = Better move
back = Back
no-slip =
    .headline = No big mistakes
    .text = The coach found no move of yours that threw the game away.
stage-done-well = Review: done well

stage-lesson = Review: one lesson
one-lesson =
    .headline = One lesson from this game
    .text = Here is the coach’s idea. Keep it, or put it in your own words.
    .short = Here is one thing to remember next time.
kept-lesson =
    .headline = One lesson from this game
    .text = This is the lesson that you saved. You can change it.
    .short = Here is the lesson that you saved.
keep-looking = Keep checking what could be taken before each move.
my-lesson = My lesson
save-lesson = Save my lesson
lesson-saved = Saved with this game.
what-next = What next?
play-again = Play again

## Every move.

see-every-move = See every move, and a graph
stage-every-move = Review: every move
every-move = Every move
graph = Graph of White’s winning chances
graph-caption = { $now ->
    [none] The more white, the better White’s chances.
   *[other] The more white, the better White’s chances: now { $now } in 100.
}
choose-move =
    .headline = The start
    .text = Choose a move to see what the coach thinks of it.
labelled-move = { $move }: { GRADE($label) }
label = { GRADE($label) }
nothing-wrong = Nothing is wrong with this move.
labels-key = An inaccuracy is a small slip. A blunder is a big mistake.
back-to-review = Back to the review
