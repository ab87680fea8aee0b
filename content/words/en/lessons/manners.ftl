manners =
    .title = Good manners
manners_colours =
    .say =
        Your friend hides a pawn in each hand. You pick the black one, so you
        play Black.
    .ask = Who is White next game?
    .hint = White moves first. What would be fair to you both?
    .a = I am
    .a-why =
        Draw lots for the first game, and then swap colours every game. That way
        you both get to start.
    .b = The winner
    .b-why =
        Winning earns no extra first move. After drawing lots once, you swap
        colours every game.
    .c = My friend again
    .c-why =
        Moving first is a small help, so share it. You swap colours every game.
    .short = You are Black this game, so who is White next game?
    .short-hint = What would be fair to you both?
manners_handshake =
    .say = The pieces are set up, and the other player sits down.
    .ask = What comes first?
    .hint = How do players greet each other in other sports?
    .a = Play my move
    .a-why =
        Greet the other player first. Shake hands before the game, and again
        after it.
    .b = Shake hands
    .b-why =
        Shake hands before the game and again after it, whoever wins. "Good
        game" is always welcome.
    .c = Press the clock
    .c-why = Shake hands first. Then White’s clock is started, usually by Black.
    .short = The other player sits down, so what comes first?
manners_quiet =
    .say =
        This is your friend’s game, on the next board. She has not seen that f7
        is in danger.
    .ask = What do you do?
    .hint = Would it be fair if someone helped the player you were facing?
    .a = Whisper to her
    .a-why =
        Even a whisper is help, and help is not allowed. It also disturbs the
        other players.
    .b = Point at f7
    .b-why =
        Pointing is help too, and help is not allowed. Show her after the game.
    .c = Keep quiet
    .c-why =
        Each player has to think alone, in a quiet room. You can show her after
        the game.
    .short = Your friend has missed a danger in her game: what do you do?
manners_raise-a-hand =
    .say =
        You gave check from b5, but Black moved a knight and pressed the clock.
    .ask = What do you do?
    .hint = Black’s move was illegal. Whose job is it to put that right?
    .a = Raise my hand
    .a-why =
        Pause the clock and raise your hand. The arbiter comes and puts it
        right, with no argument.
    .b = Take the king
    .b-why =
        A king is never taken. That would be an illegal move of your own. Call
        the arbiter instead.
    .c = Argue about it
    .c-why =
        Arguing disturbs everyone, and settles nothing. Pause the clock and
        raise your hand for the arbiter.
    .short = Black ignored your check and pressed the clock: what do you do?
manners_claimed-mate =
    .say =
        White says "checkmate" and holds out a hand. Look for yourself before
        you agree.
    .short = White says "checkmate", but is it?
manners_report =
    .say = This one really is checkmate. You have shaken hands.
    .ask = What is left to do?
    .hint = Who needs to know the result? Whose score is written first?
    .a = Just walk away
    .a-why =
        Nobody knows that you won until you say so. Report the result together.
    .b = Report 0-1
    .b-why =
        That would give the point to Black. White’s score comes first, so report
        1-0.
    .c = Report 1-0
    .c-why =
        Tell the arbiter together, and check that it is written down right. Then
        set up the pieces again.
    .short = You gave checkmate and shook hands, so what is left to do?
