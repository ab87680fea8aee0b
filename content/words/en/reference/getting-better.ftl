section_getting-better =
    .title = Getting better
blunder =
    .title = Slips and blunders
    .text =
        A slip is a move that gives something away, or misses something. A very
        bad one is called a blunder. Everyone makes them, so stay calm and play
        on.
    .also = blunder, slip, mistake, inaccuracy
review =
    .title = Reviewing a game
    .text =
        To review is to play through a game once it is over. Look by yourself
        first, and find your first real slip. Here it is the pawn move, which
        leaves the bishop to be taken.
    .also = analysis, analyse, analyze
five-questions =
    .title = Why a slip happened
    .text =
        Ask five questions. Was there a threat that I did not see? Did I leave a
        piece loose? Did I weaken my king? Did I miss a free capture? Did I move
        too fast?
    .also = cause, haste
engine =
    .title = Engines
    .text =
        An engine is a program that finds strong moves. Ask it only after you
        have looked yourself, and ask why its move works. Here the pawn blocks
        the queen’s way to f7.
    .also = computer, Stockfish
progress =
    .title = Progress
    .text =
        Take one lesson from each game. Play people and computers near your own
        level, slowly enough to think. A threat seen or a piece kept safe is
        progress, even in a game that you lose.
    .also = improve, opponents
