queen =
    .title = The queen
queen_like-a-rook =
    .say =
        This is the queen, the strongest piece. She can slide like a rook or
        like a bishop.
    .shown = Queens go straight or slanting.
    .short = Now get both stars.
queen_tour =
    .say =
        Each move is one straight line or one diagonal. She cannot turn or jump
        either.
    .short = Get all three stars.
queen_reach =
    .say = Look up, sideways and along the diagonal.
    .short = Tap where the queen can go.
queen_best-order =
    .say = Look at all the stars before you start.
    .hint = Begin with the star on the diagonal to her left.
    .short = Get all four stars.
    .short-hint = Start with the star up to her left.
