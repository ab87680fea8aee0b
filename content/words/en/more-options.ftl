### The options of a game on this device, once they are unfolded.

set-up = The pieces
chess960 = Chess960: the back row is shuffled
starts-from = The game starts from this position, with { SIDE($turn) } to move.
is-chess960 = It is a Chess960 game.

## Ratings

ratings = The number beside a name is a rating: how well that player plays.
no-rating = Finish a game with no takebacks to get a rating of your own.
own-rating = { $games ->
    [one] Yours is about { $rating }, after { $games } game.
   *[other] Yours is about { $rating }, after { $games } games.
}

## The coach

coach = Coach
teaching = Teaching game: not rated, if its help is used
weaned = You are ready to try a game without the coach.
explains = Explains what a move did
hints = Gives hints
nudges = Warns against rushing or giving up
questions = { $questions ->
    [one] Stops me after a slip, up to { $questions } time
   *[other] Stops me after a slip, up to { $questions } times
}

## The rules

rules = Rules
tournament = Tournament practice: as at a real board
takebacks = Moves may be taken back
touch-move = Touch-move: touch a piece, and it must move
own-press = I press the clock myself
illegal-moves = Illegal moves can be made, and your second one loses
strict-claims = A wrong claim of a draw costs time
unaided = No dots, and no warning of check
keeps-score = I write the moves on my own scoresheet
penalty = A penalty gives the other player
penalty-by-pace = 1 minute, or 2 in a long game
penalty-one-minute = Always 1 minute
penalty-two-minutes = Always 2 minutes
