special-signs =
    .title = Special signs
special-signs_kingside =
    .say = Castling has its own sign. O-O is the short way, on the kingside.
    .short = O-O means castling kingside, so play O-O.
special-signs_queenside =
    .say = The long way, on the queenside, has one more O. Zeros will do too.
    .short = Write this move, which has one more O than O-O.
special-signs_pawn-takes =
    .say =
        When a pawn takes, start with the file that it leaves. From c4 to d5 is
        cxd5.
    .short = Write this capture, starting with the file that the pawn leaves.
special-signs_promotion =
    .say = To promote, add = and the new piece’s letter, as in a8=R.
    .short = Write this move, with =Q for the new queen.
special-signs_which-file =
    .say =
        If both knights could go there, add the file that yours leaves. The
        other one’s move would be Nfd2.
    .short = Write this move, with the knight’s own file after the N.
special-signs_which-rank =
    .say =
        These rooks share a file, so a letter would not help. The rank tells you
        which one moves.
    .short = The 8 says which rook moves, so play R8e7.
