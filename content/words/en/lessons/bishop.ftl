bishop =
    .title = The bishop
bishop_slide =
    .say =
        This is a bishop. It slides from corner to corner, along a slanting line
        called a diagonal.
    .shown = Bishops go on a slant.
    .short = Now get the star.
bishop_zigzag =
    .say = Like the rook, it goes as far as you like, and cannot turn or jump.
    .done =
        Did you notice? It never left the light squares. A bishop keeps its
        colour for the whole game.
    .short = Get all three stars.
bishop_two-steps =
    .say =
        This star is not in line with the bishop. Find a square that is in line
        with both.
    .hint =
        Follow the diagonals out from the star. Where do they cross the
        bishop’s?
    .short = Get the star in two moves.
    .short-hint = Find a square in line with the bishop and the star.
bishop_both-colours =
    .say =
        You have one bishop for the light squares and one for the dark. Send
        each to its own stars.
    .short = Use both bishops.
bishop_reach =
    .say = Your rook is in the way on one diagonal.
    .short = Tap where the bishop can go.
