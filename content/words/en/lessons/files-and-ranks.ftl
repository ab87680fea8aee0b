files-and-ranks =
    .title = Files and ranks
files-and-ranks_file =
    .say =
        The board has 64 squares. A line of them going up the board is a file,
        and each file has a letter, from a to h.
    .shown = A file is a line going up, with a letter.
    .short = Now tap all of the e-file.
files-and-ranks_rank =
    .say =
        A line going across is a rank, and each rank has a number. Rank 1 is on
        White’s side, and rank 8 is on Black’s.
    .shown = A rank is a line going across, with a number.
    .short = Now tap all of rank 2.
files-and-ranks_find-e4 =
    .say =
        Every square has a name: first the letter of its file, then the number
        of its rank.
    .shown = The letter e and the number 4 meet at e4.
    .short = Now tap e4.
files-and-ranks_find-b7 =
    .say = Find the letter along the bottom, then go up to the number.
    .short = Find b, then go up and tap b7.
files-and-ranks_as-black =
    .say =
        Now you sit on Black’s side. The squares keep their names, so the
        letters and numbers run the other way.
    .short = Tap f6, from Black’s side.
