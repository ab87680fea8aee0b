### The board itself, and counting what is on it.

find-square =
    .ask = Find the square { $square }
    .hint = Find the letter { $file } first. Then go along that file to the number { $rank }.
name-square =
    .ask = Name the ringed square
    .hint = The letter of its file comes first, and then the number of its rank.
    .spoken =
        You sit on { COLOR($you) }'s side. The ring is in column { $column } from your left,
        and row { $row } from you.
right-square =
    .headline = Yes, that is { $square }
    .text = It is on the { $file }-file and rank { $rank }.
other-square =
    .headline = { not-that-one }
    .text = { $isTyped ->
        [true] The cross is on { $given }. The ring is on the { $file }-file and rank { $rank }.
       *[false] You picked { $given }. The square { $square } is on the { $file }-file and rank { $rank }.
    }
    .short = { $isTyped ->
        [true] The ring is on the { $file }-file and rank { $rank }.
       *[false] That is { $given }, and the ring is on { $square }.
    }
not-a-square =
    .headline = Letter first, then number
    .text = A name is a letter from a to h, and then a number from 1 to 8.
turn-board =
    .ask = Does this board need turning?
    .hint = Look at the corner nearest your right hand. Is it light or dark?
    .spoken = { $isTurned ->
        [true] The corner nearest your right hand is dark.
       *[false] The corner nearest your right hand is light.
    }
    .turn = Turn it
    .leave = Leave it
light-corner =
    .headline = Light on the right
    .text = { $isTurned ->
        [true] A dark corner on your right means that the board needs a quarter turn.
       *[false] The corner on your right is light, so the board is ready.
    }
    .short = The corner on your right has to be light.
set-up =
    .ask = { $isArmy ->
        [true] Set up your pieces
       *[false] Set up your { STARTING($roles) }
    }
    .hint = The other side is a mirror of yours: each piece faces its twin.
misplaced =
    .headline = { not-there }
    .text = { $piece-role ->
        [rook] The rooks start in the corners nearest you.
        [knight] The knights start next to the rooks.
        [bishop] The bishops start next to the knights.
        [queen] The queen starts in the middle of the back rank, on her own colour.
        [king] The king starts in the middle of the back rank, beside the queen.
       *[pawn] The pawns fill the rank in front of the other pieces.
    }
    .short = { misplaced.text }
all-set =
    .headline = All set!
    .text = Every piece is on its first square.

## Points

-values = A pawn is 1, a knight or bishop 3, a rook 5, and a queen 9.
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
worth =
    .ask = How many points is a { ROLE($role) }?
    .hint = { -values }
    .short-hint = Each pawn is one point.
points-of =
    .headline = A { ROLE($role) } is { points }
    .text = { -values }
    .short = { points-of.headline }.
who-leads =
    .ask = Who has more points?
    .hint = { -values }
    .level = Level
    .short-hint = Knights and bishops are 3, rooks 5, and queens 9.
points-lead = { $leader ->
    [none] They are level
   *[other] { SIDE($leader) } has more
}
# $sum is "5 + 3 = 8", or a number alone.
points-held = { SIDE($color) } has { $sum }.
is-good-trade =
    .ask = Is taking the { ROLE($victim) } good for you?
    .hint = Can they take back? Can you then? { -values }
    .spoken = The capture is from { $move-from } to { $move-to }.
    .good = Good
    .even = Even
    .bad = Bad
points-traded =
    .headline = { $points ->
        [0] It is even
       *[other] { $isGain ->
            [true] You gain { points }
           *[false] You lose { points }
        }
    }
    .text = { $given ->
        [0] You take { PRICED($taken) }, and you give up nothing.
       *[other] You take { PRICED($taken) }, and you give up { PRICED($given) }.
    }

## A pawn against a king

can-catch =
    .ask = Can the king catch it?
    .hint =
        Count your pawn’s steps to the last rank. Then count as many files across,
        towards their king.
    .caption = { MEDIUM() ->
        [paper] The square has a dashed edge, and it is your move.
       *[screen] The square is shaded, and it is your move.
    }
pawn-caught =
    .headline = The king catches it
    .text = Their king is inside the square of the pawn, so it gets to { $run-to } in time.
pawn-through =
    .headline = The pawn gets through
    .text =
        Their king is outside the square of the pawn, and it is your move. Your pawn gets
        to { $run-to } safely.
