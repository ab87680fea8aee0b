trades =
    .title = Good and bad trades
trades_even =
    .say =
        When you take and they take back, that is a trade. Compare what you get
        with what you give.
    .short = They can take back, so is taking the knight good for you?
trades_bad =
    .say = This pawn has a guard.
    .short = The pawn has a guard, so is taking it good for you?
trades_good =
    .say = Losing a piece is fine, if you get a bigger one for it.
trades_two-on-one =
    .say = Count to the very end. After they take back, can you take again?
trades_cheapest-first =
    .say =
        Two of your pieces can take the knight. Think about which one you would
        mind losing.
    .short = Take the knight with your cheaper piece.
