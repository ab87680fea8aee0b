### A teacher's question, on a pupil's screen.

for-you = A question for { $name }
question = Your teacher’s question
put-aside = Put it aside
play-on = Your teacher has a question for the class. Finish your game first.
your-move = What would you play?
one-move = Make one move for { SIDE($color) }.
put-one = Tap a square for one { ROLE($role) }.
unread = That is not a square or a move. Try again.
sending = Sending…
sent = Your answer is in
not-sent = Your answer has not gone yet
wait = Now look at the big board.
your-answer = Your answer: { $answer }
change = Change my answer
hand-over = Sign out for the next pupil

## Once the teacher has shown the answer

look-up =
    .headline = Look at the big board
    .text = Your teacher is going through it.
mark = { $mark ->
    [right] You found it!
    [start] That is the right start!
    [open] Compare it with yours
   *[wrong] Not this time
}
key = { $label }: { $answer }
