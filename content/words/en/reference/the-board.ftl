section_the-board =
    .title = The board
goal =
    .title = How to win
    .text =
        You win by checkmate: attacking the other king so that it cannot be
        saved. It does not matter who has more pieces. The king itself is never
        taken.
    .also = aim, goal, object
turns =
    .title = Taking turns
    .text =
        White moves first. Then the players take turns, one move each, with
        their own pieces. Nobody may pass, and nobody may move twice.
    .also = who starts, who goes first, skip, pass, white first
squares =
    .title = Squares, files and ranks
    .text =
        The board has 64 squares. The files go up the board, lettered a to h.
        The ranks go across, numbered 1 to 8. A square’s name is its file and
        then its rank, like e4.
    .also = coordinates, row, column, file, rank
diagonals =
    .title = Diagonals
    .text =
        A diagonal is a slanting line of squares that touch at their corners.
        All its squares are the same colour.
light-corner =
    .title = Which way round
    .text =
        Turn the board so that each player has a light square in the right-hand
        corner. For White that is h1, and for Black it is a8.
    .also = orientation, white on the right
setting-up =
    .title = Setting up
    .text =
        Each side has a king, a queen, two rooks, two bishops, two knights and
        eight pawns. On the back rank, rooks take the corners, then knights,
        then bishops. The queen stands on her own colour, on the d-file, and the
        king on the e-file. The pawns go in front.
    .also = starting position, set up
