rook =
    .title = The rook
rook_first-move =
    .say = { MEDIUM() ->
        [paper] This piece is a rook. Take it to the star.
       *[screen] This piece is a rook. Tap it, then tap the star. You can also drag it
            there.
    }
    .done = You made your first chess move! A rook slides as far as you like.
    .shown = Rooks go in straight lines.
    .short = Now get the star.
rook_corner =
    .say =
        A rook slides up, down or sideways. It cannot turn in the middle of a
        move, so this takes two.
    .hint = Go up first. Then go sideways.
    .short = Get the star in two moves.
    .short-hint = Go up first, then sideways.
rook_three-stars =
    .say = The black rook moves just the same. Stop on each star to collect it.
    .short = Get all three stars.
rook_way-round =
    .say =
        A rook cannot jump over another piece. You may move either rook here:
        pick the one whose way is clear.
    .hint = The bottom rook is blocked. Start with the other one.
    .short = Get both stars, without jumping.
    .short-hint = Start with the top rook.
rook_reach =
    .say = Look at the ringed rook. Your other pieces are in its way.
    .shown = This rook can go here.
    .short = Now tap those squares.
rook_best-order =
    .say = Now plan ahead. In the right order, every move lands on a star.
    .hint = Start by going sideways.
    .short = Get all four stars.
