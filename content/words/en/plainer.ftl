### Refusals for a learner whose lesson on the arbiter's own words is yet to come.

## In place of one with a later lesson's term.

unsafe-king =
    .headline = The king would not be safe
    .text = After that move, the king could be taken. Find one that keeps it safe.
shield =
    .headline = That piece is shielding its king
    .text = If it went there, the king could be taken.
two-attackers =
    .headline = Only the king can move now
    .text = Two pieces attack the king, and no other piece can stop them both.
one-step =
    .headline = The king takes one step
    .text = Move it just one square, in any direction.
nothing-there =
    .headline = Nothing to take there
    .text = That square is empty, so the pawn cannot go there.

## In place of a text that needs the names of squares.

pawn-backwards = A pawn can only move forward.
pawn-sideways = A pawn steps straight forward, or takes a piece diagonally in front of it.
pawn-cannot-jump = To go two squares, a pawn needs both to be empty.
promotion-missing = At the far end, a pawn must become a queen, rook, bishop or knight.
