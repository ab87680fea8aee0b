skewers =
    .title = Skewers
skewers_rook =
    .say =
        A skewer is a pin turned round: the dearer piece is in front. When it
        steps aside, you take the one behind.
    .short = Make a skewer: attack the front piece, and win the one behind.
skewers_bishop =
    .say = Look for a king and another piece on one diagonal.
skewers_queen-in-front =
    .say =
        The piece in front need not be the king. A queen must run from a bishop
        too.
skewers_queens =
    .say = A king in the open is easy to skewer. Which check wins the queen?
skewers_rank =
    .say =
        Skewers work along ranks as well. They often decide the end of a game.
