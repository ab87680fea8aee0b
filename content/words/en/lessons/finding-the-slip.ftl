finding-the-slip =
    .title = Finding the first slip
finding-the-slip_yourself =
    .say =
        You have just lost this game. Looking back over a game is called a
        review.
    .ask = How does a review start?
    .hint = In your next game, who will have to spot the danger?
    .a = Look by myself
    .a-why =
        Play through the moves and hunt for the slip yourself. That is the same
        looking that you need in a game.
    .b = Ask the computer
    .b-why =
        A computer gives you answers, but no practice at finding them. Look by
        yourself first.
    .c = Forget the game
    .c-why =
        Then the same slip may come again. A few minutes of looking turns a loss
        into a lesson.
    .short = You have just lost, so how does a review of the game start?
finding-the-slip_mate =
    .say = { MEDIUM() ->
        [paper] Play through the game on a board. A real slip gives away a piece or allows
            mate.
       *[screen] Step through the game with the arrows. A real slip gives away a piece or
            allows mate.
    }
    .short = Step through the game: which move first gave something away?
finding-the-slip_piece =
    .say =
        Watch for the moment when a piece is lost. The slip comes just before
        it.
finding-the-slip_not-worst =
    .say =
        Look for the first slip, not the worst. One slip often leads to another.
finding-the-slip_missed =
    .say = You lost no piece here. But missing a free piece is a slip too.
finding-the-slip_trapped =
    .say = By the time a piece is taken, it may have been lost for a whole move.
