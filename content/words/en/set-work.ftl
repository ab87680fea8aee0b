### A teacher sets homework, and sees what is set.

set-work = Set homework
set-as-homework = Set as homework
set-it = Set it
class = Class
for-class = For { $name }.
no-class =
    Homework is set for a class in the club. Sign in there, or make your class,
    and then come back to this set.
to-the-club = Go to the club

## What

what = What to do
own =
    .label = Your own set
    .which = Which set
lesson =
    .label = A lesson or test
    .which = Which lesson or test
skill =
    .label = Practice
    .which = Which skill
theme =
    .label = Puzzles
    .which = Which kind of puzzle
no-sets = You have no set with an answer to find yet. <link>Make one</link>.
how-hard = How hard
part = { $part ->
    [easy] Easy
    [middle] Middle
   *[hard] Hard
}
how-many = How many
cannot-draw = These could not be fetched. Check the connection, and choose again.
a-game = One game against the computer, with tips. A game played earlier counts.
exercises = { $count ->
    [0] No exercise in this set has an answer yet, so there is nothing to solve.
    [one] { $count } exercise.
   *[other] { $count } exercises, the same for everyone.
}
only-shown = { $count ->
    [one] { $count } more is left out: it has no answer to find, or comes twice.
   *[other] { $count } more are left out: they have no answer to find, or come twice.
}
set-before = Last set for this class on { $day }.

## For whom, and by when

who = For whom
whole-class = The whole class
chosen-pupils = Chosen pupils
pupils = Pupils
when = By when
today = Today
in-a-week = In a week
another-day = Another day
no-date = No date
date = Date
counts-earlier = Earlier work counts
counts-note = { $counts ->
    [true] What a pupil has already solved stays ticked.
   *[false] Everyone starts afresh, even on what they solved before it was set.
}

## The list

nothing-set =
    .title = Nothing is set just now
    .text =
        Set a lesson, some puzzles or a set of your own. Pupils find it on their
        home page, and you see each try.
past = Past homework ({ $count })
show-more = Show more ({ $count })
for-names = { $count ->
    [0] Nobody now in the class
   *[other] { LIST($names) }
}
for-many = { $count } pupils
due = { $days ->
    [0] Due today
    [1] Due tomorrow
   *[other] Due { $day }
}
was-due = Was due { $day }
terms = { $who } · { $when }{ $isAfresh ->
    [true] { " " }· Started afresh
   *[false] { "" }
}
finished = { $finished } of { $of } finished
change = Change { $title }
save = Save
take-off = Take it off
taking-off =
    .title = Take off “{ $title }”?
    .warning =
        Pupils will no longer see it, and its grid goes. They keep all that
        they have done.
    .action = Yes, take it off
set-changed =
    You have changed this set since you set it. In the new version, only
    exercises with a new position or answer start afresh.
update = Give pupils the new version
