clocks =
    .title = The chess clock
clocks_press =
    .say =
        A chess clock has a time for each player. You move, and then press your
        button.
    .short = You moved but have not pressed the clock, so whose is running?
clocks_same-hand =
    .say = You are about to move your pawn on e7 with your right hand.
    .ask = Which hand presses the clock?
    .hint = Which way makes sure that the move comes before the press?
    .a = My left hand
    .a-why =
        With two hands, you could press before the move is made. So the Laws ask
        for the hand that moved.
    .b = My right hand
    .b-why =
        Press with the hand that moved. Then the move always comes first, and
        the press second.
    .c = Either hand
    .c-why =
        The Laws ask for the hand that moved. Then nobody can press before
        the move is made.
    .short = You move with your right hand, so which hand presses the clock?
clocks_main-time =
    .say = Your main time has to last the whole game.
    .short = You think for 20 seconds, so what will your clock show?
clocks_increment =
    .say =
        An increment is time added for each move. "15+10" is 15 minutes, plus 10
        seconds a move.
    .short = You think for 4 seconds and get 10 added: what is left?
clocks_delay =
    .say =
        With a delay, the clock waits a little before it starts. Unused delay is
        not kept.
    .short = Your clock waits 5 seconds and you think for 3: what is left?
clocks_start-slow =
    .say = The first number is minutes. The second is the increment, in seconds.
    .ask = Which suits a first clock game?
    .hint = Which one leaves you time to look for threats?
    .a = 1+0
    .a-why =
        One minute for the whole game leaves no time to look for threats. You
        would only practise guessing.
    .b = 3+2
    .b-why =
        Three minutes is blitz. It is fun later on, but too fast to check each
        move.
    .c = 15+10
    .c-why =
        Start slow, with 15+10 or 30+0. That leaves time to check every move
        before you play it.
    .short = The first number is minutes, so which suits a first clock game?
