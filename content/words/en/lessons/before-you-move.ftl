before-you-move =
    .title = Before you move
before-you-move_their-checks =
    .say =
        Before you move, look at their checks, captures and threats. Start with
        the checks, even the silly ones.
    .short = Tap every square where Black could give check.
before-you-move_then-yours =
    .say =
        They have no threat here, so look at your own checks, captures and
        threats. Then compare them.
before-you-move_silly-check =
    .say =
        A check or a capture forces them to answer. That alone does not make it
        a good move.
before-you-move_landing =
    .say =
        When you have picked a move, ask: will my piece be safe where it lands?
before-you-move_all-clear =
    .say = Ask the same question every time, even when the move looks fine.
before-you-move_left-behind =
    .say =
        Then one last question: what is my piece guarding now, that it will stop
        guarding?
