hello = { $name ->
    [none] Hello!
   *[other] Hello, { $name }
}

## A first visit

welcome = Learn chess with Pip and friends.
question = Do you know how the pieces move?
teach-me = No, teach me
knows-moves = Yes, I do

## The one thing that the page proposes

go = Go
ready = Ready for a game?
placement =
    .title = Find where to start
    .text = Try a few positions. They get harder or easier to suit you.
    .action = Let’s see
take-tests = Take the tests
start-lessons = Start the lessons
carry-on = Carry on playing
review =
    .title = Look back at your game
    .text = Find the move where it turned, and take one lesson from it.
    .action = Review my game

## Beside it

rules =
    .title = Look up a rule
    .note = Castling, en passant and all the rest

## An opponent. $met was played last, $times running with the same result.

play = Play { $name }
unmet = { $name } would love a game with you.
beaten = { $times ->
    [1] You beat { $met }.
    [2] You beat { $met } twice.
   *[other] You beat { $met } { $times } times in a row.
}
stronger = { beaten } Ready for { $name }?
won = { beaten } Can you do it again?
lost = { $met } won last time. Try again?
drawn = Your last game with { $met } was a draw. Who will win the next?
gentler = { $met } is hard to beat. Warm up with { $name }?

## At the foot

for-teachers = For teachers: make your own exercises
