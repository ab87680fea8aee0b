threats =
    .title = Seeing threats
threats_capture =
    .say =
        A threat is a strong move that they want to play next. After each of
        their moves, ask: what if they could move again?
    .short = If Black could move again, which square would they want?
threats_meet-it =
    .say =
        Once you see a threat, deal with it. Here the bishop is after your
        knight.
    .short = Save your knight from the bishop.
threats_uncovered =
    .say =
        The piece that moved is not always the danger. Look at the line that it
        has opened.
threats_now-guards =
    .say =
        A move can guard as well as attack. Your rook was about to take the
        bishop on d6. Is it still free?
threats_mate-threat =
    .say =
        The biggest threat of all is checkmate. See where White’s queen and
        bishop are pointing.
threats_stop-mate =
    .say =
        Your own plans must wait. Keep the white queen from giving checkmate on
        h7.
    .short = Stop the checkmate on h7.
threats_two-at-once =
    .say =
        A threat need not be a capture. A piece may be heading for a square
        where it attacks two things.
