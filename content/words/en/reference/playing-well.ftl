section_playing-well =
    .title = Playing well
centre =
    .title = The centre
    .text =
        The centre is d4, d5, e4 and e5. Pieces there reach the most squares.
        Start with a centre pawn, and aim your pieces at the centre too.
    .also = center, opening
development =
    .title = Development
    .text =
        To develop is to bring a piece from its first square into play. Knights
        and bishops come first, then castling. Move no piece twice without a
        reason.
    .also = develop
early-queen =
    .title = Queen out too early
    .text =
        A queen that comes out early gets chased. She has to move again and
        again, while the other side brings out new pieces.
    .also = tempo
shelter =
    .title = The king’s shelter
    .text =
        The pawns in front of a king are its shelter. Each one that moves opens
        a line towards it, and cannot go back.
    .also = weakened, pawn shield, fool’s mate
open-file =
    .title = Open files
    .text =
        An open file has no pawns on it. A rook there can reach all the way into
        the other side’s half.
half-open-file =
    .title = Half-open files
    .text =
        A half-open file has an enemy pawn, but none of yours. A rook there
        presses on that pawn.
    .also = semi-open
connected-rooks =
    .title = Connected rooks
    .text =
        Rooks are connected when nothing stands between them, so that each
        guards the other. Castling usually finishes the job.
outpost =
    .title = Outposts
    .text =
        An outpost is a square in their half that your pawn guards, and that no
        enemy pawn can ever attack. It is a fine home for a knight.
plan =
    .title = Making a plan
    .text =
        Between the opening and the ending comes the middlegame. Aim several
        pieces at something weak. With no trick in sight, find your worst piece
        and give it a better square.
    .also = middlegame, strategy
