discovered-attacks =
    .title = Discovered attacks
discovered-attacks_check =
    .say =
        Move one piece out of the way, and the piece behind it attacks. That is
        a discovered attack. Here it gives check.
    .short = Make a discovered attack: move one piece out of another’s way.
discovered-attacks_bishop-check =
    .say =
        Now the piece that moves gives the check. While they answer it, the
        piece behind is ready to take.
discovered-attacks_knight-check =
    .say =
        The piece that moves can even be given up, if the prize is big enough.
discovered-attacks_pawn =
    .say = A small step by a pawn can open a long line.
discovered-attacks_real-game =
    .say =
        This trap catches many beginners. Any knight move uncovers a check, so
        pick the one that does most harm.
