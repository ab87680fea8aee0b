naming-the-cause =
    .title = Naming the cause
naming-the-cause_capture =
    .say =
        Ask five questions. Was a threat already there? Is a piece loose? Did I
        weaken my king? Did I miss a capture? Did I rush?
naming-the-cause_king =
    .say = Another game. Ask the same five questions.
naming-the-cause_haste =
    .say = Go through the questions, one at a time.
naming-the-cause_threat =
    .say = { MEDIUM() ->
        [paper] Set up the move before on a board if you need to, and look again.
       *[screen] Step back a move if you need to, and look again.
    }
naming-the-cause_loose =
    .say = One more. Which question fits this time?
naming-the-cause_engine =
    .say =
        Only now ask the computer, or engine. It says that 3… g6 was better than
        your move.
    .ask = What do you take from that?
    .hint = What could you use again, in a different position?
    .a = Learn g6 by heart
    .a-why =
        You may never see this position again. Ask why g6 works: it blocks the
        queen’s way to f7.
    .b = I play badly
    .b-why =
        An engine finds slips in everyone’s games, even a champion’s. Ask why g6
        works: it blocks the queen’s way to f7.
    .c = Find out why
    .c-why =
        The pawn blocks the queen’s way to f7. A reason like that helps in every
        game, and a move only in this one.
    .short = The computer says that g6 was better, so what do you do?
