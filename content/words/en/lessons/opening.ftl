opening =
    .title = Starting well
opening_centre =
    .say =
        The first moves of a game are called the opening. They are a race for
        the centre, because pieces there reach the most squares.
    .short = Tap the four squares in the very middle.
opening_first-move =
    .say =
        White always moves first, and then the players take turns. Nobody may
        pass, or move twice.
opening_reply =
    .say =
        Black wants a share of the centre too. Pick a pawn that will be safe
        there.
    .short = Put a pawn in the centre, where it is safe.
opening_develop =
    .say =
        Next, bring out your knights and bishops. This is called developing.
        They can attack the centre from far away.
opening_not-twice =
    .say =
        Don’t move the same piece again without a reason. Give a new one a turn.
    .short = Bring out a new knight or bishop.
opening_chase-queen =
    .say =
        Keep your queen and rooks back at first. Black’s queen came out early,
        so you can bring out a piece and chase her.
opening_castle =
    .say =
        Then castle early, to tuck your king away. Choose a side where its pawns
        are at home and no attack is waiting.
    .short = Castle, to tuck your king away.
