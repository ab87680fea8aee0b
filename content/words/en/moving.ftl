### Making a move, and the positions behind a claim.

type-move = Type a move
move = Move
use-keyboard = Use the keyboard for moves
type-move-like = Type a move, like { $example }
promotion = What will your pawn become?
leave-pawn = Leave it a pawn
promotion-advice = The queen is the strongest.
sightings = The positions compared
sighting-first = At the start
sighting-after = { $isMade ->
    [true] After { $number } { $san }
   *[false] After { $number } your move
}
sighting-verdict = { $differs ->
    [turn] ✗ Other turn
    [castling] ✗ Could castle
    [en-passant] ✗ En passant
    [pieces] ✗ Not the same
   *[none] ✓ Counts
}
