### The pages that are printed, and the desk that they lie on.

worksheet = Worksheet: { $title }
answers = Answers: { $title }
answers-last = The answers are on the last page, by themselves.
easiest-first = The easiest come first. { answers-last }
back-to-lesson = Back to the lesson
back-to-lessons = Back to the lessons
back-to-puzzles = Back to the puzzles
another-set = Another set
set-title = { $theme }, set { $set }
no-such-set =
    .title = There is no such set
    .text = The set in this address must be a whole number, from 1 upwards.
no-puzzles =
    .title = There are no puzzles to print
    .text = The theme “{ $theme }” has no puzzles.
name = Name
white-arrow = White arrow: the last move.
black-arrow = Black arrow: the move that the question is about.
colour-a-star = Solved one? Colour in the star beside its number.
page-foot = Page { $page } of { $pages }

## A set

worksheets = Worksheets: { $title }
in-parts = The set runs from easy to hard, in three parts. Each part has its answers last, by themselves.
which-part = Which pages?
part-name = { $part ->
    [easy] Easy
    [middle] Middle
    [hard] Hard
   *[all] All
}
part-title = { $title }, part { $number }
mixed-title = Stage { $number }, mixed
from-lesson = (Lesson: { $title })
working-out = Working out the answers…

## The scoresheet

blank-scoresheet = A blank scoresheet
one-each = Print one for each player. It has room for { $moves } moves.
scoresheet = Scoresheet
event = Event
date = Date
round = Round
board = Board
time-control = Time control
column = Moves { $first } to { $last }
move-number = No.
shake-hands = Shake hands before and after.
circle-the-result = Circle the result:
white-won = 1-0 White won
drawn = ½-½ Draw
black-won = 0-1 Black won
signature = { SIDE($color) }’s signature

## A teacher's own set

back-to-set = Back to the set
own-about = The answers come last, by themselves, with your comments.
with-unanswered = Print the positions that have no answer
nothing-to-print = There is nothing in this set to print yet.
games-left-out = { $numbers ->
    [one] Number { LIST($numbers) } has moves that are only for showing, and is not printed.
   *[other] Numbers { LIST($numbers) } have moves that are only for showing, and are not printed.
}
cannot-print = { $numbers ->
    [one] Number { LIST($numbers) } cannot be opened in this version of Adoube, and is not printed.
   *[other] Numbers { LIST($numbers) } cannot be opened in this version of Adoube, and are not printed.
}
