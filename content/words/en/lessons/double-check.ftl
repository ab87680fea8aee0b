double-check =
    .title = Double check
double-check_only-king =
    .say =
        In a double check, two pieces give check at once. No capture or block
        can stop both, so the king must move.
    .short = Two pieces give check, so where can the king go?
double-check_win-queen =
    .say =
        In a double check, your piece may land where a pawn could take it. They
        have no time: their king must move.
    .short = Win the queen by giving check with two pieces at once.
double-check_bishop =
    .say =
        Their queen is ready to take your rook. A double check gives her no time
        to take anything.
double-check_mate =
    .say = If the king has nowhere to go, a double check is checkmate.
double-check_then-mate =
    .say =
        Their king must move, so nothing else can take your pieces. Use a double
        check to drive it where you want it.
