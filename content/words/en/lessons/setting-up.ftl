setting-up =
    .title = Setting up
setting-up_turn =
    .say =
        Before you set up, look at the board. Each player needs a light square
        in the right-hand corner.
    .short = Your right corner must be light, so does the board need turning?
setting-up_leave =
    .say = Say it to yourself: light on the right. It is the same for Black.
    .short = Light on the right: does this board need turning?
setting-up_corners =
    .say =
        The rank nearest you is your back rank. Rooks go in its corners, with
        the knights next to them.
    .short = Put rooks in your corners, and knights beside them.
setting-up_royals =
    .say =
        Bishops come next. The queen goes on her own colour, and the king beside
        her.
    .done = The white queen is on a light square, d1. The king is on e1.
    .short = Add the bishops, the king, and the queen on her own colour.
setting-up_pawns =
    .say = The eight pawns stand in a line, in front of the other pieces.
    .short = Put your pawns in front of the other pieces.
setting-up_black-army =
    .say = Now do Black’s whole back rank. The black queen wants a dark square.
    .done =
        The queens face each other on the d-file, and the kings on the e-file.
    .short = Set up Black’s pieces, with the queen on a dark square.
