### The projector, as the teacher works it.

board = Demonstration board
unreadable = The position in this address cannot be read.
from-homework = From the homework
not-in-homework = This exercise is no longer in the homework.
back-to-class = Back to the class
no-answer = This answer cannot be shown.
words = The slide’s words
ready =
    .headline = Ready for the answer?
    .text = Press once more to show it.
end =
    .headline = The end.
    .text = That was the last slide.
unblank = The screen is blank. Show the board again

## Controls

slide-of = { $number } of { $count }
show-answer = Show the answer
hide-answer = Hide the answer
show-wrong = Show what went wrong
show-question = Show the question
hide-question = Hide the question
draw = Draw arrows and rings
ink = { $color ->
    [red] Red pen
    [blue] Blue pen
   *[green] Green pen
}
wipe = Rub out the drawing
spares = Spare pieces
spare = { COLOR($color) } { ROLE($role) }
take-off = Take pieces off
clear = Clear the board
set-up = Starting position
pass-turn = Change whose move it is
reset = Reset the board
flip = Flip the board

## Help

help = How the projector works
help-next =
    .headline = Next and back.
    .text = Use a clicker, the arrow keys, Page Down and Page Up, or Space.
help-answer =
    .headline = The answer.
    .text =
        Next asks before it shows the answer. Two quick presses go on without it.
        The A key shows or hides it.
help-screen =
    .headline = The screen.
    .text = F5 fills it. B or a full stop blanks it, until the next press.
help-move =
    .headline = Moving.
    .text = Any piece goes anywhere. Drag it off the board to take it away.
help-draw =
    .headline = Drawing.
    .text =
        Take the pen, or use the right mouse button. Drag for an arrow, and tap for
        a ring.

## Asking the class

ask = Ask the class
ask-named = Ask { $name }
which-class = Which class?
ask-instead = { $name }: this ends your colleague’s question
no-move = Nobody can move on this board. Check the pieces, and whose move it is.
their-answers = Their answers
stop-asking = Stop asking
answered = { $count } of { $pupils } answered
found-it = { $right } of { $count } found it
cut-off = The club cannot be reached
right = Right
