active-king =
    .title = The fighting king
active-king_centre =
    .say =
        With few pieces left, the game is in its ending. Your king need not hide
        now. Bring it towards the centre.
    .short = Bring your king towards the centre.
active-king_race =
    .say =
        The king that reaches the centre first can go to either side. Pawn moves
        can wait.
active-king_attack =
    .say =
        A king is good at hunting pawns. Take the one that blocks your pawn on
        b5.
    .hint =
        Walk your king to c6, and take the pawn on b6. Then step aside and push.
active-king_guard =
    .say = A king guards its own pawns too. Their king is about to take one.
active-king_escort =
    .say =
        A king can escort a pawn. It guards the squares that the pawn must
        cross.
