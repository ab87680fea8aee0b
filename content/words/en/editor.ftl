### Setting up a position.

title = Set up a position
move-pieces = Move pieces
remove = Remove
flip = Flip the board
# The empty string keeps it from taking a capital, as on the board.
piece = { "" }{ COLOR($color) } { ROLE($role) }
analyse = Analyse it
play-from-here = Play from here
not-ready =
    .headline = Not ready yet
    .text = Pick a piece above or below the board, then tap its square.
ready =
    .headline = { title }
    .text = { not-ready.text } This position is ready to use.
unreadable =
    .headline = The FEN cannot be read
    .text = Mend it below, or set the pieces up by hand.
turn = Whose turn
special = Castling, en passant and Chess960
variant = Rules
standard = Standard
chess960 = Chess960
en-passant = En passant
no-en-passant = Not now
fen = FEN: the position as text, to copy or paste
starting-position = Starting position
clear = Clear the board
en-passant-on = On { $square }
may-castle = { SIDE($color) } may castle with the rook on { $square }
