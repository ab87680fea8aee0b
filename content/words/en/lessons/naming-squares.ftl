naming-squares =
    .title = Naming squares
naming-squares_name-a1 =
    .say = { MEDIUM() ->
        [paper] Now it is your turn to say the name. Write the letter, then the number.
       *[screen] Now it is your turn to say the name. Type the letter, then the number.
    }
    .short = Type the ringed square’s letter, then its number.
naming-squares_name-f5 =
    .say = Look down for the letter, and left for the number.
    .short = Type the ringed square’s name.
naming-squares_as-black =
    .say = This is Black’s side again, so look at the edge of the board.
    .short = Type the ringed square’s name, from Black’s side.
naming-squares_no-letters =
    .say =
        Many wooden boards have no letters or numbers. Count from White’s left
        corner, which is a1.
    .short = Count from a1, your left corner, and tap d3.
