scholars-mate =
    .title = Stopping Scholar’s mate
scholars-mate_the-trap =
    .say =
        At the start, only the king guards f7. This quick win is called
        Scholar’s mate. Play it once, so that you know it.
    .short = Give checkmate on f7, which only the king guards.
scholars-mate_first-threat =
    .say =
        Now you are defending. White’s queen has come out at once, and she
        already wants something.
scholars-mate_guard-pawn =
    .say = Do not chase the queen yet. Look after your pawn on e5 first.
    .short = Look after your pawn on e5.
scholars-mate_block =
    .say =
        Now the queen and the bishop both aim at f7. Block the queen, or guard
        that square.
    .short = Stop the checkmate on f7.
scholars-mate_again =
    .say =
        White tries again from another side. Can you stop it and bring out a
        piece too?
scholars-mate_as-white =
    .say = Black can try the same trick. Your weak square is f2.
    .short = Stop the checkmate on f2.
