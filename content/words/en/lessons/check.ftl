check =
    .title = Check
check_rook-check =
    .say =
        An attack on the king is called check. You may say "check" out loud, but
        you don’t have to.
    .shown = An attack on the king is called check.
    .short = Now you give check.
check_knight-check =
    .say = Any piece but the king can give check.
    .short = Give check with your knight.
check_far-away =
    .say =
        A check can come from far away. Look along every line that leads to your
        king.
check_shielded =
    .say = Look carefully at what stands in between.
check_uncover =
    .say = You can also give check by getting out of another piece’s way.
    .hint = Your rook is looking at the king. What is in its way?
    .short = Give check by getting out of your rook’s way.
    .short-hint = What is in your rook’s way?
