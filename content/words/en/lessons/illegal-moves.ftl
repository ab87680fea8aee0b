illegal-moves =
    .title = Illegal moves and takebacks
illegal-moves_screen =
    .say = Everyone tries an illegal move now and then.
    .short = You try this illegal move on a screen, so what happens?
illegal-moves_friends =
    .say = A real board cannot stop you, but a friend can tell you.
    .short = You try this illegal move against a friend, so what happens?
illegal-moves_first =
    .say = At a tournament, the clock is paused and the arbiter decides.
    .short = In a tournament, what happens after your first illegal move?
illegal-moves_second =
    .say = The arbiter keeps count.
    .short = In a tournament, what happens after your second illegal move?
illegal-moves_teaching =
    .say =
        To take back a legal move is called a takeback. Friends may also agree
        to skip touch-move, but agree first.
    .short = This is a teaching game with takebacks, so may you take it back?
illegal-moves_stands =
    .say = The same kind of slip, on another day.
    .short = You pressed the clock in a tournament, so may you take it back?
