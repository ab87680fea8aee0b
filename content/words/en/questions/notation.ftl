### Reading and writing moves. $letter is the piece's capital, and $file and
### $rank are those of the square that it lands on.

read-move =
    .ask = Play { $san }
    .hint = { $isCastling ->
        [true] This sign is castling. Two Os are the short way, and three the long way.
       *[false]
            Read from the left. A capital letter names the piece, and a pawn has none. The
            last square named is where it lands.
    }
replay =
    .ask = { $only ->
        [none] Play the moves, for both sides
       *[other] Play { SIDE($only-piece-color) }’s move { $only-before-fullmoves }
    }
    .hint = After each number comes White’s move, and then Black’s.
write-move =
    .ask = Write down this move
    .hint = { $isCastling ->
        [true] The king goes two squares, so this is castling. It has its own sign.
       *[false] Which piece is it? Does it take? Where does it land? Does it give check?
    }
    .caption = { $move-promotion ->
        [none] { "" }
       *[other] The pawn becomes a { ROLE($move-promotion) }.
    }
    .spoken = { $captured ->
        [none] The arrow takes { THE($piece) } to { $move-to }.
       *[other] The arrow takes { THE($piece) } to { $move-to }, taking a { ROLE($captured-role) }.
    }
    .short = { $move-promotion ->
        [none] { write-move.ask }.
       *[other] Write down this move, which makes a { ROLE($move-promotion) }.
    }

## What each sign stands for

sign-castling = { $file ->
    [g] O-O is castling kingside, the short way.
   *[other] O-O-O is castling queenside, the long way.
}
sign-pawn = { $originIs ->
    [none] With no capital in front, it is a pawn’s move.
   *[other] The small { $origin } is the pawn on the { $origin }-file.
}
sign-piece = { $originIs ->
    [none] { $letter } is the { ROLE($piece-role) }.
    [file] { $letter }{ $origin } is the { ROLE($piece-role) } on the { $origin }-file.
    [rank] { $letter }{ $origin } is the { ROLE($piece-role) } on rank { $origin }.
   *[square] { $letter }{ $origin } is the { ROLE($piece-role) } on { $origin }.
}
sign-landing = { $captured ->
    [none] It goes to { $move-to }.
   *[other] The x says that it takes, on { $move-to }.
}
sign-promotion = The ={ $newLetter } makes it a { ROLE($landed-role) }.
sign-check = The + is check.
sign-mate = The # is checkmate.

## Reading

move-read = Yes, that is { $name }
move-misread =
    .headline = That was { $made }
    .text = Look again at { $name }.
other-twin = It needs the { ROLE($piece-role) } that can land on { $move-to }.
other-landing = That is the right { ROLE($piece-role) }, but it has to land on { $move-to }.

## Writing

move-written = Yes, it is { $san }
spelt-long =
    .headline = Right, but long
    .text = That is allowed, but players write it more briefly: { $san }.
spelt-no-x =
    .headline = Right, but it takes
    .text = The Laws let you leave out the x, but players put a small x before the square: { $san }.
castling-capitals =
    .headline = Use capital Os
    .text = This is castling. { sign-castling }
castling-dashes =
    .headline = Put dashes in between
    .text = { castling-capitals.text }
castling-count =
    .headline = Count the Os
    .text = { castling-capitals.text }
castling-sign =
    .headline = It has its own sign
    .text = { castling-capitals.text }
no-square =
    .headline = That is not a move yet
    .text = A move ends with the square that it lands on: a letter from a to h, then a number.
small-file =
    .headline = Use a small letter
    .text = A file’s letter is always small.
small-square =
    .headline = Use a small letter
    .text = A square’s letter is small.
pawn-letter =
    .headline = A pawn has no letter
    .text = This is a pawn, so name no piece.
no-piece =
    .headline = Start with the piece
    .text = A { ROLE($piece-role) }’s move starts with a capital { $letter }.
small-piece =
    .headline = Use a capital
    .text = { no-piece.text } Small letters are for files.
other-piece =
    .headline = That is another piece
    .text = The letter { $given } is the { ROLE($named) }. { no-piece.text }
wrong-square =
    .headline = Not that square
    .text = { $is ->
        [start] It starts on { $named }.
        [victim] The pawn that it takes is on { $named }.
       *[elsewhere] The cross is on { $named }.
    } Write where it lands: the { $file }-file, rank { $rank }.
wrong-origin =
    .headline = Not from there
    .text = This { ROLE($piece-role) } starts on { $move-from }, so "{ $given }" does not belong in its move.
which-pawn =
    .headline = Which pawn?
    .text = When a pawn takes, start with the file that it left. This one leaves the { $origin }-file.
pawn-origin =
    .headline = Only the square
    .text = When a pawn takes nothing, write just the square that it lands on.
which-twin =
    .headline = Which { ROLE($piece-role) }?
    .text = The { ROLES($piece-role) } on { LIST($starts) } can each go to { $move-to }. { $originIs ->
        [square] After the { $letter }, add the square that yours starts on.
        [rank] After the { $letter }, add the rank that yours starts on.
        [file] After the { $letter }, add the file that yours starts on.
       *[none] { "" }
    }
no-promotion =
    .headline = Name the new piece
    .text = The pawn becomes a { ROLE($landed-role) }. After the square, write = and a capital { $newLetter }.
extra-letter =
    .headline = One letter too many
    .text = Only a pawn that promotes has a letter after its square.
nothing-taken =
    .headline = Nothing is taken
    .text = An x means a capture, but { $move-to } is empty.
needs-mate =
    .headline = { $isNearly ->
        [true] Nearly: it is checkmate
       *[false] It is checkmate
    }
    .text = The king cannot escape, so end with a #.
needs-check =
    .headline = { $isNearly ->
        [true] Nearly: it is check
       *[false] It is check
    }
    .text = The king is attacked but can escape, so end with a +.
needs-quiet =
    .headline = It is not check
    .text = Nothing attacks the king on { $king }, so no sign follows.
