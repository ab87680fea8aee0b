# What pupils did with each exercise, as their teacher reads it.

right = Right first time
helped = With a hint
wrong = Wrong
skipped = Skipped
unreached = Not reached

## One cell. Together these read "Two wrong tries, a hint and a skip".

# With none recorded, it is known only that the pupil did not get it.
wrong-tries = { $count ->
    [0] A miss
    [one] One wrong try
    [2] Two wrong tries
    [3] Three wrong tries
   *[other] { $count } wrong tries
}
hints = { $isFirst ->
    [true] { $count ->
        [one] A hint
        [2] Two hints
        [3] Three hints
       *[other] { $count } hints
    }
   *[false] { $count ->
        [one] a hint
        [2] two hints
        [3] three hints
       *[other] { $count } hints
    }
}
a-skip = a skip
story = { $end ->
    [solved] { LIST($deeds) }, then solved
    [skipped] { LIST($deeds) }
   *[open] { LIST($deeds) }, not solved yet
}
somehow = Solved with help, or the long way
done-late = { $story } (late)

## Headings

pupil = Pupil
solved = Solved
out-of = Out of
exercise = Exercise { $number }
titled = { $number }. { $title }
