# The grid of pupils by exercises.

work = Homework or lesson
set-group = What you have set
work-due = { $title }, due { $day }
work-set = { $title }, set { $day }
work-for = { $title }, for { $count ->
    [one] one pupil
   *[other] { $count } pupils
}
choose = Choose a lesson
nothing-set = No homework has been set yet
nothing-set-note = Set some, and watch your pupils’ answers come in here. Or choose any lesson above, to see how they did.
gone = That homework is not set any more
gone-note = Choose another above.
set-work = Set homework
no-pupils = Once your class has pupils, you will see here what each of them got right and wrong.
nobody = Nobody who was set this homework is still in the class.
finished = { $count } of { $of } finished.
counts-all = Earlier work counts.
counts-new = Only work done since you set it counts.
not-set = This shows all work on the lesson, whether you set it or not.
of-theme = Each pupil meets different puzzles. Tap a cell to see the puzzle, and what they tried.
counting = Earlier work is still being counted. The grid fills in as it goes.
download = Download as CSV
file = { $name } { $title }

## The table

table = { $title }: pupils by exercises
how = Tap a cell for a pupil’s tries, or a little board for the class’s.
legend = Key
then-solved = Solved in the end
late = Late
tally-and-badge = Badge · { tally }
tally = { $done } of { $of }
went-wrong = Went wrong
commonest = Commonest wrong answer
column-totals = { $solved } solved, { $wrong } went wrong

## What the class shares

go-over = Worth going over
shared = { $count } pupils tried <b>{ $answer }</b>

## One cell, and one column

cell-title = { $name }, exercise { $number }
no-board = There is no board to show for this one.
all-tries = { $count ->
    [0] The question
    [one] The wrong move
   *[other] The wrong moves
}
deeds = What happened, in order
slips = Wrong answers, the commonest first
move-and-san = { $move } ({ $san })
from-to = { $from }–{ $to }
no-squares = No squares marked
typed = “{ $text }”
after-moves = After { $isCut ->
    [true] … { $moves }
   *[false] { $moves }
}
reason = { $headline }.
cannot-replay = This answer cannot be played on the board.
deed = { $kind ->
    [hint] Took a hint
    [skipped] Skipped it
    [missed] Missed it, with no move recorded
    [helped] Solved it
   *[solved] Solved it
}
again = Later, did it again
the-answer = The answer
tried-by = { $count ->
    [one] One pupil: { LIST($names) }
   *[other] { $count } pupils: { LIST($names) }
}
no-slips = No wrong answer has been recorded here.
state-count = { $state }: { $count }
project = Show on the projector
back = Back a step
forward = On a step
