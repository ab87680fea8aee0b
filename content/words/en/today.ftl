### The page of today's practice.

title = Today’s practice
puzzle = Puzzle { $number } of { $count }
done =
    .headline = Done for today!
    .text = A little at a time is how it sticks.
home = Go home
more = More puzzles
