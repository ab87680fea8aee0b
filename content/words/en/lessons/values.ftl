values =
    .title = What pieces are worth
values_knight =
    .say =
        Players count pieces in points. A pawn is 1 point, and a knight or a
        bishop is worth three pawns.
    .short = A knight is worth three pawns, so how many points is it?
values_queen =
    .say =
        A rook is 5 points, and the queen is 9. The king has no price, because
        it is never taken.
    .short = A queen is worth nine pawns, so how many points is she?
values_rook-or-two =
    .say =
        Add up each side. Points don’t win the game, but they help you to
        choose.
    .short = With rooks 5, and knights and bishops 3, who has more points?
values_queen-or-three =
    .say = One big piece against three smaller ones.
    .short = With a queen worth 9, who has more points?
values_biggest =
    .say = When you can take several pieces for free, take the one worth most.
    .short = Take the piece that is worth most.
