getting-better =
    .title = Getting better
getting-better_one-lesson =
    .say =
        Your review found six slips. The first was missing the threat to your
        bishop on g5.
    .ask = What do you work on next?
    .hint = How many new things can you keep in mind on every move?
    .a = All six at once
    .a-why =
        Six things are too many to keep in mind during a game. Pick one, and
        make it a habit.
    .b = Seeing threats
    .b-why =
        Take one lesson from each game. Next time, ask after every move: what
        does that attack?
    .c = A new opening
    .c-why =
        The opening did not lose your bishop. A missed threat did, and that can
        happen in any opening.
    .short = Of six slips, the first was a missed threat: what do you work on?
getting-better_use-it =
    .say =
        Use your lesson at once. Here is that moment again: what does their last
        move attack?
getting-better_next-game =
    .say =
        Another game, another lesson: before each move, look for something free
        to take.
getting-better_opponents =
    .say = Play both people and computers. They make different kinds of mistake.
    .ask = Who teaches you the most?
    .hint = You need your slips to be punished, in ways that you can understand.
    .a = Someone I always beat
    .a-why =
        They never punish your slips, so you never notice them. Look for someone
        near your own level.
    .b = The strongest computer
    .b-why =
        You would lose without seeing why. Look for someone near your own level.
    .c = Someone near my level
    .c-why =
        You win some and lose some, and you can understand why. That is when you
        learn the most.
getting-better_pace =
    .say =
        You have half an hour, and you want to stop missing threats like this
        one.
    .ask = What do you play?
    .hint = How long does it take to check what a move attacks?
    .a = One slow game
    .a-why =
        A new habit needs time on every move. Choose a pace that lets you think.
    .b = Ten fast games
    .b-why =
        With no time to look, you would practise missing threats ten times over.
        Choose a pace that lets you think.
    .short = You have half an hour to practise seeing threats: what do you play?
getting-better_progress =
    .say =
        You lost a long game. But you stopped an early mate, tried no illegal
        move and left no piece hanging.
    .ask = Did you get better?
    .hint = Which of those things could you not do in your first game?
    .a = No, I lost
    .a-why =
        The result also depends on who you play. Seeing threats and keeping your
        pieces safe are all your own work.
    .b = Yes, I did
    .b-why =
        Each of those is real progress, and wins will follow. Your home page
        keeps track of them.
    .short = You lost, but kept your pieces safe, so did you get better?
