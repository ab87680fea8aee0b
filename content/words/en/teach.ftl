### The list of a teacher's sets, and the page of one.

new-set = New set
make-set = Make the set
run-tournament = Run a tournament
empty-board = A board for the projector
first-set =
    .title = Make your first set
    .text = A set is a handful of exercises for one lesson. It needs no account, and works offline.
step-add = Set up a position, import a PGN file or a Lichess study, or pick from Adoube’s exercises.
step-answer = Play the answer on the board, and type your question.
step-use = Show the set on a projector, print it with its key, or set it as homework.
changed = Changed { $date }
kept-here = Sets are kept in this browser, and in its backup. They follow you to other devices if you join a club.
unreadable = A set that cannot be opened

## One set

rename = Rename
save = Save
duplicate = Duplicate
copy-of = { $title } (copy)
delete = Delete
deleting =
    .title = Delete “{ $title }”?
    .text = { $count ->
        [0] It has no exercises.
        [one] Its exercise goes with it.
       *[other] Its { $count } exercises go with it.
    } Homework that is already set stays. Only a backup can bring the set back.
deleting-damaged =
    .title = Delete the damaged set?
    .text = Only a backup can bring it back.
delete-for-good = Delete for good
show = Show
try-it = Try it as a pupil
add-exercises = Add exercises
set-up-position = Set up a position
first-exercise = Add the first exercise
where-from = Start from a position of your own, or from one that is already made. You can mix them in one set.
room = This set has { $count } of at most { $most } exercises.
room-in-text = This set’s moves and words take { NUMBER($share, style: "percent") } of its room.

## An exercise in it

numbered = { $number }. { $title }
answer-is = Answer: { $moves }
no-answer = No answer yet, so it is only shown
only-shown = Moves to show, with nothing to solve
borrowed = From Adoube
damaged = Damaged: open it to mend it
same-as = The same as number { $number }, so pupils get it once
earlier = Move exercise { $number } earlier
later = Move exercise { $number } later
duplicate-one = Duplicate exercise { $number }
remove-one = Remove exercise { $number }
moved = It is now number { $number }.
duplicated = Its copy is number { $number }.
removed = { $count ->
    [one] Removed “{ $title }”.
   *[other] Removed { $count } exercises.
}

## Trying it

stop-trying = Stop trying it
nothing-recorded = Nothing is recorded while you try it.
nothing-to-try =
    .title = There is nothing to try here
    .text = It has no answer, or this version of Adoube does not have it.
back-to-set = Back to the set
