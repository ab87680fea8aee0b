title = Settings
look = Look and sound
theme = Theme
theme-system = Same as this device
theme-light = Light
theme-dark = Dark
sound = Sound
reading = Reading
young = I am a young child
young-note =
    Cards are short, and are read aloud if this device has a voice. New moves
    are shown first. Ratings and draw offers are put away.
board = The board
dots = Dots and tips, when I pick up a piece
coordinates = Letters and numbers round the edge
letters = Piece letters
letters-note =
    Piece letters are for writing moves, like the N in Nf3. Lessons and puzzles
    do not change with these settings.
offline = Without a network
spelling = { $language ->
    [English] English
    [Dutch] Dutch
    [French] French
    [German] German
    [Portuguese] Portuguese
    [Spanish] Spanish or Italian
   *[other] Pictures
}: { $letters }
