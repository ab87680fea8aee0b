### The menu of things to practise.

title = Practice
offer-puzzles =
    .title = Find the best move
    .text = The puzzles get harder as you get better.
    .action = Solve a puzzle
play-it = Play this game
mistakes = Your own mistakes
little-games =
    .title = Little games
    .summary = Beat Pip, then Sprout, then Clover.
all-games = All the little games
due-today = { $count ->
    [one] { $count } position for today
   *[other] { $count } positions for today
}
none-yet = What catches you out will come back here
none-today = None for today
done-today = Done for today
puzzles =
    .title = Puzzles by theme
aim = { $aim ->
    [win] Win something
    [mate] Give checkmate
   *[defend] Defend
}
mix = Puzzles at your level
skills = Your skills
all-skills =
    .title = All the skills
    .note = Grow each from seed to flower
mixed =
    .title = A mix
    .note = Of all that you have learnt
add-puzzles = Add puzzles from Lichess
# Puzzles
solved = { $count } solved
endings =
    .title = Endings
    .summary = Finish the game against a computer that tries its hardest.
# Endings
done = { $count } done
drills =
    .title = Drills
    .summary = Quick questions that never run out.
# Answers
right = { $count } right
tournament =
    .title = For a tournament
    .summary = Get used to playing as at a real board.
learn-rules =
    .title = Learn the rules
    .note = Draws, clocks and manners
practice-game =
    .title = Play a practice game
    .note = With touch-move and a clock
scoresheet =
    .title = A blank scoresheet
    .note = To print, and write moves on
run-tournament =
    .title = Run a tournament
    .note = Pairings and standings for real boards
clock =
    .title = A chess clock
    .note = For a real board
