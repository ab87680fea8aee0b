replaying-a-game =
    .title = Replaying a game
replaying-a-game_white-move =
    .say =
        Under the board is a game’s score: its list of moves. Each number has
        White’s move, then Black’s.
    .short = Find White’s move 3 in the list, and play it.
replaying-a-game_black-move =
    .say =
        Black’s move comes second. On its own it is written with dots, like 1…
        c5.
    .short = Find Black’s move 3 in the list, and play it.
replaying-a-game_shortest =
    .say =
        With a score you can replay any game. This is the shortest checkmate
        there is. Start with White.
replaying-a-game_four-moves =
    .say = { MEDIUM() ->
        [paper] This is Scholar’s mate.
       *[screen] This is Scholar’s mate. The last move played is marked in the score.
    }
replaying-a-game_old-game =
    .say =
        This trap is over 200 years old. White has just left the queen to be
        taken. Go on from Black’s move 5.
