offers-and-results =
    .title = Offers and results
offers-and-results_too-soon =
    .say =
        Players may agree to a draw, but only once both of them have made a
        move.
    .short = Both players must have moved, so may you offer a draw?
offers-and-results_ignored =
    .say = An offer needs a yes.
    .short = Black offered a draw and you just moved, so is the game over?
offers-and-results_mate =
    .say = A win is 1 point, and a loss 0. White’s score is written first.
    .short = A win scores 1, and White’s score comes first: what is the result?
offers-and-results_agreed =
    .say = A draw is half a point each.
    .short = You both said yes to a draw, so what is the result?
offers-and-results_resigned =
    .say = To resign is to give up.
    .short = Black resigned, so what is the result?
offers-and-results_no-mate =
    .say = Only a player who could still give checkmate can win.
    .short = You resigned, so what is the result?
