### A teacher's own sets, wherever they are named.

your-sets = Your sets
show-lesson = Show a lesson
which-lesson = Which lesson
on-projector = Show on the projector
make-your-own = Make your own exercises
untitled = A set with no name
a-position = A position
a-puzzle = A puzzle
exercises = { $count ->
    [0] No exercises yet
    [one] 1 exercise
   *[other] { $count } exercises
}
set-name = The set’s name
set-name-like = Such as “Forks, week 3”
new-set-name = The name of a new set
add-to-set = Add to a set
add-to-new-set = Add to a new set
letters = { $count } of at most { $most } letters

## Why a set cannot be opened.

cannot-open = This set cannot be opened
missing =
    It has been deleted, or it is not here. A set stays with the learner who
    made it, in the browser where it was made.
newer =
    It was saved by a newer version of Adoube. It has been left as it is:
    update Adoube to open it.
damaged =
    What was saved of it is damaged. It has been left as it is, and your other
    sets are fine.

## Why a change was not made.

too-many-items = A set holds { $most } exercises at most. Start another set for the rest.
too-big = This set is full. Shorten its longest comments, or start another set.
title-too-long = A name can have { $most } letters at most.
comment-too-long = A question or a comment can have { $most } letters at most.
line-too-long = An answer can have { $most } moves at most, counting the replies.
too-deep = Lines can branch from each other { $most } times at most.
gone = This set has been deleted, so the change was not saved.
unsaved = That could not be saved. The browser’s storage may be full or switched off.
