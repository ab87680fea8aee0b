pawn-endings =
    .title = King and pawn
pawn-endings_outside =
    .say =
        No enemy pawn can stop yours: it is a passed pawn. Picture a square from
        it to the last rank. Only a king inside catches it.
    .short = Only a king inside the shaded square catches your pawn: can theirs?
pawn-endings_inside =
    .say =
        This is called the square of the pawn. The further a pawn has to go, the
        bigger its square.
    .short = It is your move, so can their king catch your pawn?
pawn-endings_run =
    .say =
        Their king is outside the square of your passed pawn, so just run. The
        square shrinks with every step.
    .hint = Your king is not needed. Push the pawn on every move.
pawn-endings_guard-path =
    .say =
        Push the pawn without giving check. Their king must step out of the way,
        and yours steps in to guard the last square.
    .hint =
        Push the pawn now. Then put your king beside the square where it will
        promote.
pawn-endings_in-front =
    .say =
        Your king belongs in front of the pawn. The rings show the key squares:
        with your king on one of them, you can win.
    .short = Get your king to a ringed square, then promote the pawn.
pawn-endings_opposition =
    .say =
        Face their king with one square between, and it has to give way. This is
        called taking the opposition.
    .hint =
        Step straight towards their king. When it goes to one side, go forward
        on the other.
    .short = Face their king to take the opposition, then promote the pawn.
pawn-endings_spare-move =
    .say =
        Here they have the opposition. Use one small pawn move to hand them the
        turn.
    .hint = Move the pawn one square, not two. Then their king has to give way.
