### What the screen of every exercise says, whatever its question.

let-me-look =
    .headline = Let me look
    .text = The coach is checking your move.
computer-failed =
    The computer could not start thinking. Load the page again, or skip this one.
one-moment = One moment…
moves-so-far = { $count ->
    [one] { $count } move so far. Keep going!
   *[other] { $count } moves so far. Keep going!
}
tap-for = Tap a square for the { ROLE($role) }.

## The last hint

try-this = Try this
answer-choose = Choose "{ $option }".
answer-type = Type { $text }.
answer-mark = Look at { LIST($squares) }.
answer-place = Put the { ROLE($piece-role) } on { $piece-square }.
answer-move = { $move-promotion ->
    [none] Move the { ROLE($piece-role) } from { $move-from } to { $move-to }.
   *[other]
        Move the { ROLE($piece-role) } from { $move-from } to { $move-to }, and
        make it a { ROLE($move-promotion) }.
}
follow-the-arrow = { $move-promotion ->
    [none] Follow the arrow.
   *[other] Follow the arrow, and make a { ROLE($move-promotion) }.
}
tap-the-rings = Tap the ringed squares.

## Controls

thats-all = { $isYoung ->
    [true] That’s all
   *[false] That’s all ({ $count } marked)
}
choices = { LIST($labels, join: "or") }?
type-here = Type it here
answer = Answer
answer-label = { $ask }. { $spoken }
watch-again = Watch again
see-lesson = See the lesson

## Around the board

all-lessons = All lessons
all-practice = All practice
all-games = All games
all-homework = All from your teacher
you-are = You: { SIDE($color) }
step-of = Step { $number } of { $count }
step = { $isDone ->
    [true] Step { $number }, done
   *[false] Step { $number }
}
the-score = The score
previous-move = Previous move
next-move = Next move
show-move = Show { $move }
move-shown =
    { $written }: { ROLE($step-piece-role) } from { $step-move-from } to
    { $step-move-to }.
no-move-shown = Before the first move.
