### A player's own scoresheet.

title = Your scoresheet
field = Write a move down
write = Write
nothing-owed = Nothing to write
owed = { SIDE($turn) }’s move { $fullmoves }
written-early = Your move is written. Now press your clock, and it will be checked.
too-early = There is no move to write yet. Make the move first{ $isYoung ->
    [true] { "" }
   *[false] { " " }(Article 8.1.2)
}.

## How the sheet stands

blank = Write each move after it is made.
written = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} written, { $slips ->
    [one] { $slips } slip
   *[other] { $slips } slips
}.
behind =
    You are { $owed } moves behind. Write your last move before you make the
    next{ $isYoung ->
        [true] { "" }
       *[false] { " " }(Article 8.1.3)
    }.
excused = With under five minutes left, you may stop writing{ $isYoung ->
    [true] { "" }
   *[false] { " " }(Article 8.4)
}.
corrected = It is now corrected to { $san }.

## Slips

no-capital = A { ROLE($piece-role) }’s move starts with a capital { $letter }.
pawn-has-letter = A pawn has no letter, and a square’s letter is small.
no-capture = An x means a capture, but nothing was taken.
no-mate = That sign means checkmate, but it was not mate.
no-check = A + means check, but it was not check.
no-castling-sign = Castling has its own sign.
unreadable = That cannot be read as a move.
ambiguous = More than one { ROLE($piece-role) } could go there, so say which one did.
capture-needs-file = When a pawn takes, start with the letter of the file that it left.
promotion-missing = Add the letter of the new piece.
another-move =
    That is not the move. The { ROLE($piece-role) } went from { $piece-square } to
    { $move-to }.
