holding-the-draw =
    .title = Holding the draw
holding-the-draw_catch =
    .say =
        Now you have only a king. Stop the pawn, and the game is a draw. Step
        into the square of the pawn at once.
    .hint = Head for the file that the pawn is on, and do not fall behind it.
    .short = Catch the pawn, to hold the draw.
holding-the-draw_corner =
    .say =
        A pawn on the edge of the board cannot win if your king reaches the
        corner in front of it.
    .hint = Get to h1, and then stay on it or beside it.
    .short = Get your king to the corner, to hold the draw.
holding-the-draw_straight-back =
    .say =
        Stay in front of the pawn. When you must step back, go straight back.
        Then you can face their king when it comes up.
holding-the-draw_opposition =
    .say =
        Keep their king from getting far in front of its pawn. Face it, with one
        square between, and take the opposition.
    .hint =
        Step straight towards their king. When it goes to one side, go the same
        way.
holding-the-draw_all-the-way =
    .say =
        Put it all together. Block the pawn, face their king, and step straight
        back.
