### A page to print for each badge.

title = Your certificate
about = Print it, and ask a grown-up to sign it.
back = Back to your shelf
not-won =
    .title = Not won yet
    .text = Pass the test at the end of “{ $title }”, and your certificate will be here.
go-on = Go to the stage
heading = Chess certificate
stage = Adoube · Stage { $number } · { $title }
awarded-to = Awarded to
date = Date
signed = Teacher or grown-up
can = { $stage ->
    [pieces] You can move and take with all six pieces.
    [board] You can name every square, and set up the board.
    [attack] You can keep your pieces safe, and tell a good trade from a bad one.
    [check] You can get out of check, and tell checkmate from stalemate.
    [special-moves] You can castle, take en passant, and tell whether a move is legal.
    [first-game] You can play a whole game, from the first move to the last.
    [threats] You can see a threat coming, and finish with a simple checkmate.
    [notation] You can read moves, write them down, and replay a game.
    [tactics] You can find forks, pins, skewers and a checkmate in two.
    [strategy] You can bring your pieces out, keep your king safe, and make a plan.
    [endings] You can checkmate with a queen or a rook, and bring a pawn home.
    [tournament] You can play with a clock, claim a draw, and follow tournament rules.
    [reviewing] You can find where a game turned, and learn from it.
    [material] You can remove a defender, trap a piece, meet a threat, and win when you are ahead.
    [openings] You can open a game with either colour, and know the ideas behind your moves.
    [combinations] You can lure and deflect, see three moves ahead, and save a lost game.
    [king-attack] You can attack a king, spot the famous mates, and find a checkmate in three.
    [pawns] You can tell strong pawns from weak ones, and make a passed pawn count.
    [more-endings] You can win and save the best-known queen, bishop and rook endings.
   *[other] You passed the test for this stage.
}

# For a pupil who has no badge yet.
explorer =
    .kicker = Adoube · Our chess class
    .title = Chess Explorer
    .text = { $done ->
        [lessons] { $count ->
            [one] You have finished your first lesson.
           *[other] You have finished { $count } lessons.
        } Keep growing!
        [puzzles] { $count ->
            [one] You have solved your first puzzle.
           *[other] You have solved { $count } puzzles.
        } Keep growing!
        [games] { $count ->
            [one] You have played your first game.
           *[other] You have played { $count } games.
        } Keep growing!
       *[none] We are glad that you are in our chess class. Every player starts with one move.
    }
