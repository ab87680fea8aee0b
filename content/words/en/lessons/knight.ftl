knight =
    .title = The knight
knight_jump =
    .say =
        The horse is called a knight. It jumps in an L: two squares one way,
        then one to the side.
    .shown = A knight jumps in an L.
    .short = Now jump to the star.
knight_hops =
    .say =
        Watch the squares as you go. A knight lands on the other colour with
        every jump.
    .short = Jump to all three stars.
knight_over =
    .say =
        Only the knight can jump over other pieces. This one is not shut in at
        all.
    .hint = Pick up the knight, and hop straight over your bishop.
    .shown = A knight can hop over pieces.
    .short = Now hop to both stars.
knight_corner =
    .say = In a corner, a knight has very few jumps.
knight_middle =
    .say = In the middle of the board it has many more.
    .done = Eight jumps, not two! Knights are strongest near the middle.
knight_next-door =
    .say = A square right next door is tricky for a knight.
    .hint = Jump away first. From which squares could a knight land on the star?
    .short = Get the star in three jumps.
