### What is left of today's practice.

title = Today’s practice
puzzles-left = { $puzzles ->
    [one] 1 puzzle
   *[other] { $puzzles } puzzles
}
mistakes-left = { $puzzles ->
    [0] { $mistakes } of your mistakes
   *[other] { $mistakes } of your mistakes, { puzzles-left }
}
all-done = That is all for today.
done = Done

## As the one thing to do, when old mistakes are due.

offer =
    .title = { title }
    .text = { $mistakes ->
        [one] 1 position caught you out before. Can you do better now?
       *[other] { $mistakes } positions caught you out before. Can you do better now?
    }
    .action = Have another go
